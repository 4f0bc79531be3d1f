id: docker-container-inherited-settings
title: The container inherits settings from its image and daemon
types: [docker_container]
actions: [replace]
match:
  - path: log_opts
    change: removed
  - path: user
    change: removed
  - path: working_dir
    change: removed
explanation: >-
  Docker copies log options from `daemon.json`, and the user and working directory from the image. The provider reads
  them as settings to remove, and the new container inherits them again.
remedy: Write the same values in the configuration, or ignore changes to them.
url: https://github.com/kreuzwerker/terraform-provider-docker/issues/473
alsoReported:
  - https://github.com/kreuzwerker/terraform-provider-docker/issues/873
  - https://github.com/kreuzwerker/terraform-provider-docker/issues/118
  - https://github.com/kreuzwerker/terraform-provider-docker/issues/28
  - https://github.com/kreuzwerker/terraform-provider-docker/issues/25
example: |
  - working_dir = "/app" -> null # forces replacement
lookalike: |
  ~ name = "shop" -> "store" # forces replacement

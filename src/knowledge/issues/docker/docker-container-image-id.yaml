id: docker-container-image-id
title: The container records its image by id
types: [docker_container]
actions: [replace]
match:
  - path: image
    before: { matches: '^sha256:' }
    after: { matches: '^(?!sha256:)' }
explanation: >-
  Docker reports the id of a container's image, which never equals a name. The container is replaced on every apply, and
  the plan can't show whether the name now points to a newer image.
remedy: Set `image` to the `image_id` of a `docker_image` resource.
url: https://github.com/kreuzwerker/terraform-provider-docker/issues/522
alsoReported:
  - https://github.com/hashicorp/terraform-provider-docker/issues/242
example: |
  ~ image = "sha256:9c1b6dd6c1e6" -> "nginx:1.27" # forces replacement
lookalike: |
  ~ image = "sha256:9c1b6dd6c1e6" -> "sha256:41f689c20910" # forces replacement

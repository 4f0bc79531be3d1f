id: google-network-default-description
title: The default network has a description
types: [google_compute_network]
match:
  - path: description
    before: Default network for the project
    after: { is: zero }
explanation: >-
  Google describes the network that it makes for a new project, and a description can't be edited. Leaving it out
  after an import replaces the network.
remedy: Copy the description into the configuration.
url: https://github.com/hashicorp/terraform-provider-google/issues/1619
alsoReported:
  - https://github.com/terraform-google-modules/terraform-google-network/issues/56
example: |
  - description = "Default network for the project" -> null # forces replacement
lookalike: |
  - description = "Shared services" -> null # forces replacement

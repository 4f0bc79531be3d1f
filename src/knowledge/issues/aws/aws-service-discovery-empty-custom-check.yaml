id: aws-service-discovery-empty-custom-check
title: An empty `health_check_custom_config` is never sent
types: [aws_service_discovery_service]
actions: [replace]
match:
  - path: health_check_custom_config
    change: added
    after: { only: {} }
explanation: >-
  Affected providers send the block only if it has a `failure_threshold`. The new service then lacks it as well, so it
  is replaced on every apply, which fails while instances are registered. Adding a custom health check on purpose prints
  the same diff.
remedy: Keep `failure_threshold = 1` despite the deprecation warning, or remove the block.
url: https://github.com/hashicorp/terraform-provider-aws/issues/44285
example: |
  + health_check_custom_config { # forces replacement
    }
lookalike: |
  + health_check_custom_config { # forces replacement
      + failure_threshold = 1
    }

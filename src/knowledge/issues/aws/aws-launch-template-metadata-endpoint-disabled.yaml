id: aws-launch-template-metadata-endpoint-disabled
title: Metadata options don't stick while the endpoint is off
types: [aws_launch_template]
actions: [update]
match:
  - path: metadata_options.http_tokens
    before: { is: zero }
    where:
      - { at: http_endpoint, after: disabled }
  - path: metadata_options.http_put_response_hop_limit
    before: { is: zero }
    where:
      - { at: http_endpoint, after: disabled }
  - path: metadata_options.instance_metadata_tags
    before: { is: zero }
    where:
      - { at: http_endpoint, after: disabled }
explanation: >-
  With `http_endpoint = "disabled"` the other metadata options are not read back as configured, so every plan sets them
  again and makes a new template version.
remedy: Leave the other options out while the endpoint is disabled, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/25836
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/30107
example: |
  ~ metadata_options {
        http_endpoint = "disabled"
      + http_tokens = "required"
    }
lookalike: |
  ~ metadata_options {
        http_endpoint = "enabled"
      + http_tokens = "required"
    }

id: aws-lambda-function-empty-blocks
title: An empty block is not read back
types: [aws_lambda_function]
match:
  - path: environment
    change: added
    after: { only: { variables: { is: empty } } }
  - path: image_config
    change: added
    after: { only: { command: { is: empty } } }
  - path: vpc_config
    change: added
    after: { only: { subnet_ids: { is: empty } } }
class: cosmetic
explanation: >-
  Lambda reports nothing for a block with no settings, so the provider adds it again on every plan. With `publish =
  true` each run also plans a new version.
remedy: Make the block `dynamic`, so that it is left out when empty.
url: https://github.com/hashicorp/terraform-provider-aws/issues/29255
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/443
  - https://github.com/hashicorp/terraform-provider-aws/issues/43763
  - https://github.com/hashicorp/terraform-provider-aws/issues/28495
  - https://github.com/hashicorp/terraform/issues/10900
example: |
  + environment {}
lookalike: |
  + environment {
      + variables = {
          + "MODE" = "live"
        }
    }

id: aws-cognito-client-token-units-removed
title: The units go, and the numbers stay
types: [aws_cognito_user_pool_client]
actions: [update]
match:
  - path: token_validity_units
    change: removed
explanation: >-
  Saving a client in the console adds this block. Without it the same validity numbers are read as hours and days, and
  the apply often ends in "inconsistent result" or "Invalid range for token validity".
remedy: Write the block and the three validities in the configuration.
url: https://github.com/hashicorp/terraform-provider-aws/issues/34285
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/30392
  - https://github.com/hashicorp/terraform-provider-aws/issues/30433
  - https://github.com/hashicorp/terraform-provider-aws/issues/47196
example: |
  - token_validity_units {
      - access_token = "minutes" -> null
      - id_token = "minutes" -> null
      - refresh_token = "days" -> null
    }
lookalike: |
  ~ token_validity_units {
      ~ access_token = "minutes" -> "hours"
    }

id: aws-lambda-function-hash-format
title: This is not the hash that Lambda reports
types: [aws_lambda_function, aws_lambda_layer_version]
match:
  - path: source_code_hash
    before: { matches: '^[A-Za-z0-9+/]{43}=$' }
    after: { matches: '^(?![A-Za-z0-9+/]{43}=$).+' }
explanation: >-
  Older providers read back Lambda's own base64 SHA-256 of the package. A hash in any other form never equals it, so the
  code is uploaded on every apply and the plan can't show whether it changed.
remedy: Use `filebase64sha256()` of the package, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/17989
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/35478
  - https://github.com/hashicorp/terraform-provider-aws/issues/7185
  - https://github.com/hashicorp/terraform-provider-aws/issues/25647
  - https://github.com/hashicorp/terraform-provider-aws/issues/10336
  - https://github.com/hashicorp/terraform/issues/22927
example: |
  ~ source_code_hash = "ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=" -> "0cc175b9c0f1b6a831c399e269772661"
lookalike: |
  ~ source_code_hash = "ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=" -> "PiPoFgA5WUoziU9lZOGxNIu9egCI1CxKy3PurtWcAJ0="

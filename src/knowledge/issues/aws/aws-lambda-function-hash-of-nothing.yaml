id: aws-lambda-function-hash-of-nothing
title: This is the hash of an empty file
types: [aws_lambda_function, aws_lambda_layer_version]
match:
  - path: source_code_hash
    after: 47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=
class: real
explanation: >-
  The new value is the SHA-256 of zero bytes. The package was empty when it was read, which happens when several module
  instances write the same archive at once.
remedy: Give each archive its own output path, and plan again.
url: https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1171
alsoReported:
  - https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333
example: |
  ~ source_code_hash = "ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=" -> "47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU="
lookalike: |
  ~ source_code_hash = "ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=" -> "PiPoFgA5WUoziU9lZOGxNIu9egCI1CxKy3PurtWcAJ0="

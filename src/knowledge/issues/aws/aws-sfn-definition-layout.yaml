id: aws-sfn-definition-layout
title: The same state machine, in another layout
types: [aws_sfn_state_machine]
match:
  - path: definition
    same: document
explanation: >-
  Step Functions keeps the text as it was written, and the provider compares the text. A definition copied from the
  console often differs by a final line break.
remedy: >-
  Apply once.
url: https://github.com/hashicorp/terraform-provider-aws/issues/29163
example: |
  ~ definition = "{\"StartAt\":\"A\"}" -> "{\"StartAt\": \"A\"}"
lookalike: |
  ~ definition = "{\"StartAt\":\"A\"}" -> "{\"StartAt\": \"B\"}"

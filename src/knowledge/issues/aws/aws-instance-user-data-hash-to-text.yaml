id: aws-instance-user-data-hash-to-text
title: The state holds a hash of the user data
types: [aws_instance]
match:
  - path: user_data
    before: { matches: '^[0-9a-f]{40}$' }
    after: { not: { matches: '^[0-9a-f]{40}$' } }
introduced: 6.0.0
explanation: >-
  Before provider 6 the state held a SHA-1 hash of `user_data`, and now it holds the text. The plan can't show whether
  the two stand for the same script.
remedy: >-
  Compare the hash with `sha1()` of your script before you apply, since an update of user data restarts the instance.
url: https://github.com/hashicorp/terraform-provider-aws/issues/7625
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/42078
example: |
  ~ user_data = "3f786850e387550fdab836ed7e6dc881de23001b" -> "echo one"
lookalike: |
  ~ user_data = "echo two" -> "echo one"

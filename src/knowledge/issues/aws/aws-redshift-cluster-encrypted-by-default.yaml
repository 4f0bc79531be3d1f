id: aws-redshift-cluster-encrypted-by-default
title: Redshift encrypts by default, and the provider didn't
types: [aws_redshift_cluster]
actions: [update]
match:
  - path: encrypted
    before: true
    after: false
class: real
explanation: >-
  AWS now encrypts new clusters, while version 5 of the provider takes a missing `encrypted` for `false`. The plan then
  asks to decrypt the cluster, though nobody wrote that.
remedy: Set `encrypted = true`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/42598
example: |
  ~ encrypted = true -> false
lookalike: |
  ~ encrypted = false -> true

id: aws-acm-certificate-name-order
title: ACM doesn't keep the order of names
types: [aws_acm_certificate]
match:
  - path: subject_alternative_names
    same: order
class: cosmetic
explanation: >-
  ACM returns a certificate's alternative names in any order, and older providers request a new certificate over it.
remedy: Upgrade the provider, which treats the names as a set.
url: https://github.com/hashicorp/terraform-provider-aws/issues/8543
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/10959
  - https://github.com/terraform-aws-modules/terraform-aws-acm/issues/13
  - https://github.com/hashicorp/terraform/issues/21229
  - https://github.com/hashicorp/terraform-provider-aws/issues/8531
example:
  before: { subject_alternative_names: [a.example.com, b.example.com] }
  after: { subject_alternative_names: [b.example.com, a.example.com] }
lookalike:
  before: { subject_alternative_names: [a.example.com, b.example.com] }
  after: { subject_alternative_names: [b.example.com, c.example.com] }

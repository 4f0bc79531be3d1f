id: aws-key-pair-imported-public-key
title: Import leaves the public key out
types: [aws_key_pair]
actions: [replace]
match:
  - path: public_key
    before: { is: zero }
    after: { is: set }
explanation: >-
  The provider doesn't read a key pair's public key, so after an import the configured key looks new and forces a
  replacement. The plan can't show whether it is the same key.
remedy: Compare fingerprints, then add `public_key` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/1092
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/44647
  - https://github.com/hashicorp/terraform-provider-aws/issues/32502
example: |
  # aws_key_pair.main must be replaced
  -/+ resource "aws_key_pair" "main" {
      + public_key = "ssh-ed25519 AAAAone" # forces replacement
    }
lookalike: |
  # aws_key_pair.main must be replaced
  -/+ resource "aws_key_pair" "main" {
      ~ public_key = "ssh-ed25519 AAAAtwo" -> "ssh-ed25519 AAAAone" # forces replacement
    }

id: aws-security-group-replaced-while-attached
title: A group that is in use can't be deleted
types: [aws_security_group]
actions: [replace]
match:
  - path: description
    change: changed
  - path: name
    change: changed
explanation: >-
  A new name or description takes a new group. By default Terraform deletes the old one first, which waits for minutes
  and fails with `DependencyViolation` while anything is still attached to it.
remedy: Keep the old text, or use `name_prefix` with `create_before_destroy`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/27476
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/2445
  - https://github.com/hashicorp/terraform-provider-aws/issues/1671
  - https://github.com/hashicorp/terraform-provider-aws/issues/32745
  - https://github.com/terraform-aws-modules/terraform-aws-security-group/issues/49
  - https://github.com/hashicorp/terraform/issues/3341
  - https://github.com/hashicorp/terraform/issues/3344
  - https://github.com/hashicorp/terraform/issues/11047
  - https://github.com/hashicorp/terraform-provider-aws/issues/47102
example: |
  # aws_security_group.main must be replaced
  -/+ resource "aws_security_group" "main" {
      ~ description = "Web" -> "Web servers" # forces replacement
    }
lookalike: |
  # aws_security_group.main must be replaced
  -/+ resource "aws_security_group" "main" {
      ~ vpc_id = "vpc-0aa1" -> "vpc-0bb2" # forces replacement
    }

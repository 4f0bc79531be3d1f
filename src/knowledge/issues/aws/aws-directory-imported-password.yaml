id: aws-directory-imported-password
title: Import can't read a directory's password
types: [aws_directory_service_directory]
actions: [replace]
match:
  - path: password
    change: added
explanation: >-
  The password is never returned, so after an import it looks new and forces a new directory, along with everything
  joined to it.
remedy: Add `password` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/27082
example: |
  # aws_directory_service_directory.main must be replaced
  -/+ resource "aws_directory_service_directory" "main" {
      + password = (sensitive value) # forces replacement
    }
lookalike: |
  # aws_directory_service_directory.main must be replaced
  -/+ resource "aws_directory_service_directory" "main" {
      ~ name = "a.example.com" -> "b.example.com" # forces replacement
    }

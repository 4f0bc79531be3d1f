id: aws-ecr-repository-deleted-with-images
title: A repository that holds images won't be deleted
types: [aws_ecr_repository]
actions: [delete, replace]
match:
  - where:
      - { at: force_delete, before: false }
explanation: >-
  The delete fails unless the repository is empty. The provider reads `force_delete` from the state, so setting it in
  the same run doesn't help.
remedy: If the images can go, apply `force_delete = true` by itself first.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33523
example: |
  # aws_ecr_repository.main will be destroyed
    - resource "aws_ecr_repository" "main" {
        - force_delete = false -> null
        - name = "web" -> null
      }
lookalike: |
  # aws_ecr_repository.main will be destroyed
    - resource "aws_ecr_repository" "main" {
        - force_delete = true -> null
        - name = "web" -> null
      }

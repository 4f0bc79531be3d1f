id: aws-bedrock-inference-profile-imported-source
title: Import leaves the model source out
types: [aws_bedrock_inference_profile]
actions: [replace]
match:
  - path: model_source
    change: added
explanation: >-
  Bedrock doesn't report what a profile was copied from, so after an import the block looks new and forces a
  replacement. The new profile has another ARN.
remedy: Add `model_source` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/45705
example: |
  # aws_bedrock_inference_profile.main must be replaced
  -/+ resource "aws_bedrock_inference_profile" "main" {
      + model_source { # forces replacement
          + copy_from = "arn:aws:bedrock:eu-west-1::foundation-model/example"
        }
    }
lookalike: |
  # aws_bedrock_inference_profile.main must be replaced
  -/+ resource "aws_bedrock_inference_profile" "main" {
      ~ name = "one" -> "two" # forces replacement
    }

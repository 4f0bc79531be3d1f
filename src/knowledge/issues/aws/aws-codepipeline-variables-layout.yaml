id: aws-codepipeline-variables-layout
title: An action's variables, in another layout
types: [aws_codepipeline]
match:
  - path: stage.action.configuration.EnvironmentVariables
    same: document
class: cosmetic
explanation: >-
  CodePipeline parses this JSON list, but keeps the text as it was written. The provider compares the text.
remedy: >-
  Apply once, and build the list with `jsonencode()`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/37201
example: |
  ~ stage {
      ~ action {
          ~ configuration = {
              ~ "EnvironmentVariables" = "[{\"name\": \"MODE\", \"value\": \"a\"}]" -> "[{\"name\":\"MODE\",\"value\":\"a\"}]"
            }
        }
    }
lookalike: |
  ~ stage {
      ~ action {
          ~ configuration = {
              ~ "EnvironmentVariables" = "[{\"name\": \"MODE\", \"value\": \"a\"}]" -> "[{\"name\":\"MODE\",\"value\":\"b\"}]"
            }
        }
    }

id: aws-codebuild-auto-discover-variable
title: CodeBuild may have added this variable
types: [aws_codebuild_project]
actions: [update]
match:
  - path: environment.environment_variable
    change: removed
    before: { has: { name: CODEBUILD_CONFIG_AUTO_DISCOVER } }
explanation: >-
  This variable controls the automatic discovery of test reports, and AWS has added it to projects by itself. Applying
  removes it.
remedy: Add the variable to the configuration to keep it.
url: https://github.com/hashicorp/terraform-provider-aws/issues/37051
example: |
  ~ environment {
      - environment_variable {
          - name = "CODEBUILD_CONFIG_AUTO_DISCOVER" -> null
          - value = "true" -> null
        }
    }
lookalike: |
  ~ environment {
      - environment_variable {
          - name = "STAGE" -> null
          - value = "test" -> null
        }
    }

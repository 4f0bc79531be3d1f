id: aws-codepipeline-github-token
title: CodePipeline never returns the GitHub token
types: [aws_codepipeline]
actions: [update]
match:
  - path: stage.action.configuration.OAuthToken
explanation: >-
  The token of a version 1 GitHub source can't be read back, so the state holds a mask or a hash. Some providers then
  send that in place of the token on the next update, which breaks the source stage.
remedy: Move the source to a CodeStar connection.
url: https://github.com/hashicorp/terraform-provider-aws/issues/15200
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/15595
  - https://github.com/hashicorp/terraform-provider-aws/issues/2854
example: |
  ~ stage {
      ~ action {
          ~ configuration = {
              + "OAuthToken" = (sensitive value)
            }
        }
    }
lookalike: |
  ~ stage {
      ~ action {
          ~ configuration = {
              ~ "Branch" = "main" -> "release"
            }
        }
    }

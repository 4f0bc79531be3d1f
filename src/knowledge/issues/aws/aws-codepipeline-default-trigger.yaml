id: aws-codepipeline-default-trigger
title: CodePipeline adds a trigger of its own
types: [aws_codepipeline]
actions: [update]
match:
  - path: trigger
    change: removed
    before: { has: { provider_type: CodeStarSourceConnection } }
explanation: >-
  A V2 pipeline whose source action leaves `DetectChanges` on gets a trigger for pushes to its branch. Removing that one
  has no effect: it is back in the next plan.
remedy: Write the trigger in the configuration, or set `DetectChanges = false` in the source action.
url: https://github.com/hashicorp/terraform-provider-aws/issues/38409
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/39347
example: |
  - trigger {
      - provider_type = "CodeStarSourceConnection" -> null
      - git_configuration {
          - source_action_name = "Source" -> null
        }
    }
lookalike: |
  ~ pipeline_type = "V1" -> "V2"

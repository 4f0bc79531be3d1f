id: aws-codebuild-pipeline-source-git-settings
title: A CodePipeline source has no Git settings
types: [aws_codebuild_project]
match:
  - path: source.git_clone_depth
    before: { is: zero }
    where:
      - { at: type, changed: false, after: CODEPIPELINE }
  - path: source.report_build_status
    before: { is: zero }
    where:
      - { at: type, changed: false, after: CODEPIPELINE }
class: cosmetic
explanation: >-
  CodeBuild drops these settings when the pipeline supplies the source, so they are planned again on every run.
remedy: Leave them out for a `CODEPIPELINE` source.
url: https://github.com/hashicorp/terraform-provider-aws/issues/5485
example: |
  ~ source {
      ~ git_clone_depth = 0 -> 1
        type = "CODEPIPELINE"
    }
lookalike: |
  ~ source {
      ~ git_clone_depth = 0 -> 1
        type = "GITHUB"
    }

id: aws-codebuild-last-secondary-artifact-stays
title: The last secondary artifact isn't removed
types: [aws_codebuild_project]
actions: [update]
match:
  - path: secondary_artifacts
    change: removed
  - path: secondary_sources
    change: removed
alerts: [silently-ignored]
fixed: 3.38.0
explanation: >-
  Older providers send no list when the last one goes, and CodeBuild keeps what it has. The removal is planned again
  after each apply.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/11525
example: |
  - secondary_artifacts {
      - artifact_identifier = "reports" -> null
      - type = "S3" -> null
    }
lookalike: |
  ~ build_timeout = 60 -> 30

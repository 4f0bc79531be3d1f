id: aws-emr-cluster-imported-configurations
title: Import leaves `configurations_json` out
types: [aws_emr_cluster]
actions: [replace]
match:
  - path: configurations_json
    before: { is: zero }
    after: { is: set }
explanation: >-
  After an import the state has no `configurations_json`, so the configured document looks new and forces a new cluster.
remedy: If the cluster already has these settings, add `configurations_json` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/41988
example: |
  # aws_emr_cluster.main must be replaced
  -/+ resource "aws_emr_cluster" "main" {
      + configurations_json = jsonencode(
            [
              + {
                  + Classification = "spark"
                },
            ]
        )
    }
lookalike: |
  # aws_emr_cluster.main must be replaced
  -/+ resource "aws_emr_cluster" "main" {
      ~ release_label = "emr-7.1.0" -> "emr-7.2.0" # forces replacement
    }

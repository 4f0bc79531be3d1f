id: aws-lambda-function-package-path
title: The package has the same name in another folder
types: [aws_lambda_function, aws_lambda_layer_version]
match:
  - path: filename
    before: { matches: '[/\\](?<file>[^/\\]+)$' }
    after: { matches: '(^|[/\\]){{file}}$' }
    where:
      - { at: source_code_hash, changed: false, orHidden: true }
explanation: >-
  The state records the local path, so a plan from another checkout uploads the package again. The code is the same
  only if the configuration sets `source_code_hash` from that file.
remedy: >-
  Use a path relative to the root module, and set `source_code_hash`.
url: https://github.com/hashicorp/terraform/issues/7613
alsoReported:
  - https://github.com/hashicorp/terraform/issues/15842
  - https://github.com/terraform-aws-modules/terraform-aws-notify-slack/issues/6
  - https://github.com/runs-on/terraform-aws-runs-on/issues/52
example: |
  ~ filename = "/home/ana/infra/app.zip" -> "/builds/infra/app.zip"
lookalike: |
  ~ filename = "dist/app-1.zip" -> "dist/app-2.zip"

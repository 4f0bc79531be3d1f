id: aws-glue-table-view-text-encoded
title: Glue stores an Athena view in encoded form
types: [aws_glue_catalog_table]
match:
  - path: view_definition.representations.view_original_text
    before: { matches: '^/\* Presto View:' }
    after: { not: { matches: '^/\* Presto View:' } }
explanation: >-
  After it validates an Athena view, Glue replaces the SQL with an encoded form, which never equals the configured text.
  The plan can't show whether the SQL changed too.
remedy: Add the view text to `ignore_changes`, and replace the table when its SQL changes.
url: https://github.com/hashicorp/terraform-provider-aws/issues/49731
example: |
  ~ view_definition {
      ~ representations {
          ~ view_original_text = "/* Presto View: e30= */" -> "SELECT 1"
        }
    }
lookalike: |
  ~ view_definition {
      ~ representations {
          ~ view_original_text = "SELECT 2" -> "SELECT 1"
        }
    }

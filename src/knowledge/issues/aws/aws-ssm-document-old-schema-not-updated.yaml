id: aws-ssm-document-old-schema-not-updated
title: A schema 1 document can't be updated
types: [aws_ssm_document]
actions: [update]
match:
  - path: content.**
    where:
      - { at: /schema_version, before: { matches: ^1\. } }
explanation: >-
  SSM keeps versions only for documents of schema 2.0 and later. Affected providers skip the update for older ones and
  report success.
remedy: Check the document after the apply, and replace it if it is unchanged.
url: https://github.com/hashicorp/terraform-provider-aws/issues/7516
alsoReported:
  - https://github.com/hashicorp/terraform/issues/12007
example:
  before: { schema_version: '1.2', content: '{"description":"one"}' }
  after: { schema_version: '1.2', content: '{"description":"two"}' }
lookalike:
  before: { schema_version: '2.2', content: '{"description":"one"}' }
  after: { schema_version: '2.2', content: '{"description":"two"}' }

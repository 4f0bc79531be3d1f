id: aws-amplify-custom-headers-form
title: Amplify returns the headers in another form
types: [aws_amplify_app]
actions: [update]
match:
  - path: custom_headers
    before: { matches: '^\s*\[' }
    after: { matches: customHeaders }
explanation: >-
  Amplify takes a document with a `customHeaders` key and returns a bare JSON list. The diff shows on every plan,
  whether or not the headers changed.
remedy: Compare the headers by eye, or keep them in the repository's `customHttp.yml`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/34318
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/49452
example:
  before: { custom_headers: '[{"pattern":"**"}]' }
  after: { custom_headers: "customHeaders:\n  - pattern: '**'\n" }
lookalike:
  before: { custom_headers: '' }
  after: { custom_headers: "customHeaders:\n  - pattern: '**'\n" }

id: google-logging-sink-writer-identity
title: A sink's writer identity differs from the state
types: [google_logging_project_sink]
match:
  - path: unique_writer_identity
    change: changed
explanation: >-
  The provider infers this flag from the sink's writer, and a sink to a log bucket in its own project has none, so the
  diff can return after every apply. Version 5 also changed the default to true. For other destinations a new writer
  needs access before logs flow again.
remedy: Write the value that the state has, or grant the new `writer_identity` access to the destination.
url: https://github.com/hashicorp/terraform-provider-google/issues/15266
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/16428
  - https://github.com/hashicorp/terraform-provider-google/issues/12308
example: |
  ~ unique_writer_identity = false -> true
lookalike: |
  ~ description = "audit" -> "audit logs"

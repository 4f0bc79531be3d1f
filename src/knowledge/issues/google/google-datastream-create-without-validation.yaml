id: google-datastream-create-without-validation
title: A flag for creation replaces existing resources
types: [google_datastream_connection_profile, google_datastream_stream, google_datastream_private_connection]
match:
  - path: create_without_validation
    before: { is: 'null' }
    after: false
class: server-default
explanation: >-
  This flag matters only while the resource is being created, and the API doesn't return it. State from an import or an
  older provider has no value, and the default of false forces a replacement.
remedy: Don't apply. Add the flag to `ignore_changes`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/21780
example: |
  + create_without_validation = false # forces replacement
lookalike: |
  ~ location = "us-east1" -> "us-west1" # forces replacement

id: google-apigee-accept-list-project
title: Apigee rewrites the projects in its accept list
types: [google_apigee_instance]
actions: [replace]
match:
  - path: consumer_accept_list
    after: { not: { is: unknown } }
fixed: 6.4.0
explanation: >-
  The API adds the organization's own project to this list, and may name a project by id where the configuration has
  its number. Any difference replaces the instance, which takes the runtime down.
remedy: Write the list as the state has it, or upgrade the provider, which updates it in place.
url: https://github.com/hashicorp/terraform-provider-google/issues/12529
example: |
  ~ consumer_accept_list = [ # forces replacement
      - "acme-gateway",
      + "481516234200",
    ]
lookalike: |
  ~ location = "us-east1" -> "us-west1" # forces replacement

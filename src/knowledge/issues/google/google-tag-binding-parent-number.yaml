id: google-tag-binding-parent-number
title: A tagged resource's project comes back as a number
types: [google_tags_location_tag_binding, google_tags_tag_binding]
match:
  - path: parent
    before: { matches: '/projects/\d+(?<rest>/.*|)$' }
    after: { matches: '/projects/[a-z][a-z0-9-]+{{rest}}$' }
explanation: >-
  The API rewrites the project in `parent` as its number. If the id names the same project, the tag is taken off and
  put back on every run. The plan doesn't show whether it does.
remedy: Write the project's number, or upgrade the provider to 6.41.0 or later.
url: https://github.com/hashicorp/terraform-provider-google/issues/23146
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/14100
example: |
  ~ parent = "//run.googleapis.com/projects/481516234200/locations/us-east1/services/api" -> "//run.googleapis.com/projects/acme-apps/locations/us-east1/services/api" # forces replacement
lookalike: |
  ~ parent = "//run.googleapis.com/projects/481516234200/locations/us-east1/services/api" -> "//run.googleapis.com/projects/acme-apps/locations/us-east1/services/web" # forces replacement

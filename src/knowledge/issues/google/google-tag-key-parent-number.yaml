id: google-tag-key-parent-number
title: A tag key's project comes back as a number
types: [google_tags_tag_key]
match:
  - path: parent
    before: { matches: '^projects/\d+$' }
    after: { matches: '^projects/(?<id>[a-z][a-z0-9-]+)$' }
    where:
      - { at: namespaced_name, before: { matches: '^{{id}}/' } }
class: cosmetic
explanation: >-
  The API reports the parent by project number, and the configuration names it by id. The key's `namespaced_name`
  starts with that id, so it is the same project.
remedy: Write the parent with the project's number.
url: https://github.com/hashicorp/terraform-provider-google/issues/14792
example: |
  ~ namespaced_name = "acme-apps/tier" -> (known after apply)
  ~ parent = "projects/481516234200" -> "projects/acme-apps" # forces replacement
lookalike: |
  ~ namespaced_name = "acme-data/tier" -> (known after apply)
  ~ parent = "projects/481516234200" -> "projects/acme-apps" # forces replacement

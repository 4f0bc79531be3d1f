id: google-instance-from-template-beta-link
title: One template under two API versions
types: [google_compute_instance_from_template]
match:
  - path: source_instance_template
    before: { matches: '/compute/(v1|beta)/(?<link>projects/.+)$' }
    after: { matches: '/compute/(v1|beta)/{{link}}$' }
class: cosmetic
explanation: >-
  The `google` and `google-beta` providers write a self link with `v1` and with `beta`. Moving the template from one
  provider to the other changes the link but not the template, and the instance is replaced.
remedy: Pass the template's `id`, or add `source_instance_template` to `ignore_changes`.
url: https://github.com/terraform-google-modules/terraform-google-vm/issues/402
example: |
  ~ source_instance_template = "https://www.googleapis.com/compute/v1/projects/acme/global/instanceTemplates/vpn" -> "https://www.googleapis.com/compute/beta/projects/acme/global/instanceTemplates/vpn" # forces replacement
lookalike: |
  ~ source_instance_template = "https://www.googleapis.com/compute/v1/projects/acme/global/instanceTemplates/vpn" -> "https://www.googleapis.com/compute/beta/projects/acme/global/instanceTemplates/vpn-2" # forces replacement

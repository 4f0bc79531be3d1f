id: google-instance-force-attach-false
title: A new `force_attach` argument defaults to false
types: [google_compute_instance, google_compute_instance_from_template, google_compute_instance_from_machine_image]
match:
  - path: '*_disk.force_attach'
    before: { is: 'null' }
    after: false
class: server-default
introduced: 6.36.0
fixed: 6.37.0
explanation: >-
  Release 6.36.0 added `force_attach` as an argument that can't be updated. Older state has no value for it, which
  means the same as false, yet the instance is replaced.
remedy: Don't apply. Upgrade the provider to 6.37.0 or later.
url: https://github.com/hashicorp/terraform-provider-google/issues/22950
example: |
  ~ attached_disk {
      + force_attach = false # forces replacement
    }
lookalike: |
  ~ attached_disk {
      + force_attach = true # forces replacement
    }

id: google-instance-template-device-name
title: The API names a template's disks
types: [google_compute_instance_template]
match:
  - path: disk.device_name
    before: { matches: '^persistent-disk-\d+$' }
    after: { is: zero }
class: server-default
explanation: >-
  A disk with no `device_name` is given `persistent-disk-N`. Early providers read that back and replaced the template
  to remove it, only to get the same name again.
remedy: Upgrade the provider, or write the name in the configuration.
url: https://github.com/hashicorp/terraform-provider-google/issues/574
example: |
  ~ disk {
      - device_name = "persistent-disk-0" -> null # forces replacement
    }
lookalike: |
  ~ disk {
      - device_name = "data" -> null # forces replacement
    }

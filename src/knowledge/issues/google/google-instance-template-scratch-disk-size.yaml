id: google-instance-template-scratch-disk-size
title: A scratch disk is always 375 GB
types: [google_compute_instance_template]
match:
  - path: disk.disk_size_gb
    before: 0
    after: 375
    where:
      - { at: type, before: SCRATCH, orHidden: true }
      - { at: disk_type, before: local-ssd, orHidden: true }
      - { at: boot, before: { is: zero }, orHidden: true }
      - { at: source_image, before: { is: zero }, orHidden: true }
class: server-default
assumption: This is a scratch disk (`type = "SCRATCH"`).
fixed: 3.42.0
explanation: >-
  The API leaves out the size of a scratch disk that was created without one, so the state holds 0. The disk has been
  375 GB all along, and newer providers require that figure in the configuration.
remedy: Upgrade the provider, which then reads a missing scratch disk size as 375.
url: https://github.com/hashicorp/terraform-provider-google/issues/7341
example: |
  ~ disk {
      ~ disk_size_gb = 0 -> 375 # forces replacement
        disk_type    = "local-ssd"
        type         = "SCRATCH"
    }
lookalike: |
  ~ disk {
      ~ disk_size_gb = 0 -> 375 # forces replacement
        disk_type    = "pd-ssd"
        type         = "PERSISTENT"
    }

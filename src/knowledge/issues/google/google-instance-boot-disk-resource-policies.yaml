id: google-instance-boot-disk-resource-policies
title: A snapshot schedule on the boot disk rebuilds the instance
types: [google_compute_instance]
actions: [replace]
match:
  - path: boot_disk.initialize_params.resource_policies
    before: { is: set }
    after: { is: empty }
introduced: 6.3.0
fixed: 6.15.0
explanation: >-
  Release 6.3.0 began reading the boot disk's resource policies into `initialize_params`. A schedule attached in the
  console or by `google_compute_disk_resource_policy_attachment` then looks like a change that needs a new instance.
remedy: Don't apply. Upgrade the provider, or add the attribute to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/19735
example: |
  ~ boot_disk {
      ~ initialize_params {
          ~ resource_policies = [ # forces replacement
              - "projects/acme/regions/us-east1/resourcePolicies/nightly",
            ]
        }
    }
lookalike: |
  ~ resource_policies = [
      - "projects/acme/regions/us-east1/resourcePolicies/office-hours",
    ]

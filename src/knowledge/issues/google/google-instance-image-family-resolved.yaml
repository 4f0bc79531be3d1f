id: google-instance-image-family-resolved
title: An image family is compared with the image it resolved to
types:
  [
    google_compute_instance,
    google_compute_disk,
    google_compute_instance_template,
    google_compute_region_instance_template,
  ]
match:
  - path: '**.*image'
    before: { matches: '/global/images/(?!family/)' }
    after: { matches: '/family/|^[^/]+(/[^/]+)?$' }
explanation: >-
  The state holds the exact image that the disk was made from, and the configuration names a family or a short name.
  The provider accepts the pair only when the image's name follows the family's, so custom families are replaced on
  every run. The plan can't show whether the image belongs to this family.
remedy: If you didn't change the image, add it to `ignore_changes`, or name the exact image.
url: https://github.com/hashicorp/terraform-provider-google/issues/10596
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/14373
  - https://github.com/hashicorp/terraform-provider-google/issues/1825
  - https://github.com/GoogleCloudPlatform/terraform-google-managed-instance-group/issues/28
example: |
  ~ boot_disk {
      ~ initialize_params {
          ~ image = "https://www.googleapis.com/compute/v1/projects/acme/global/images/golden-0412" -> "projects/acme/global/images/family/base" # forces replacement
        }
    }
lookalike: |
  ~ boot_disk {
      ~ initialize_params {
          ~ image = "debian-cloud/debian-11" -> "debian-cloud/debian-12" # forces replacement
        }
    }

id: google-instance-newer-image-in-family
title: A newer build of the same image rebuilds the disk
types:
  [
    google_compute_instance,
    google_compute_disk,
    google_compute_instance_template,
    google_compute_region_instance_template,
  ]
match:
  - path: '**.*image'
    before: { matches: '/images/(?<name>[a-z0-9-]+)-v\d{8}[a-z]?$' }
    after: { matches: '/images/{{name}}-v\d{8}[a-z]?$' }
explanation: >-
  A `google_compute_image` data source that looks up a family returns each new build as it is published. Whatever was
  made from the older build is then replaced, with no edit to the configuration.
remedy: Name the family itself in place of the data source, pin one image, or add the image to `ignore_changes`.
url: https://github.com/terraform-google-modules/terraform-google-vm/issues/188
example: |
  ~ boot_disk {
      ~ initialize_params {
          ~ image = "projects/debian-cloud/global/images/debian-12-bookworm-v20240110" -> "projects/debian-cloud/global/images/debian-12-bookworm-v20240213" # forces replacement
        }
    }
lookalike: |
  ~ boot_disk {
      ~ initialize_params {
          ~ image = "projects/debian-cloud/global/images/debian-11-bullseye-v20240110" -> "projects/debian-cloud/global/images/debian-12-bookworm-v20240213" # forces replacement
        }
    }

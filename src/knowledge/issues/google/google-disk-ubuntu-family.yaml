id: google-disk-ubuntu-family
title: An Ubuntu image and the family that it came from
types: [google_compute_disk, google_compute_instance]
match:
  - path: '**.image'
    before:
      matches: '/ubuntu-os-cloud/global/images/(?<release>ubuntu(-minimal)?-\d{4})-[a-z]+(?<arch>(-amd64|-arm64)?)-v\d+[a-z]?$'
    after: { matches: '(^|(^|/)ubuntu-os-cloud/(global/images/family/)?){{release}}-lts{{arch}}$' }
class: cosmetic
assumption: The family wasn't written in order to rebuild the disk from a newer image.
explanation: >-
  The disk reports the image that the family pointed to when it was made. The provider means to accept the pair, but
  each new pattern in Ubuntu's names has defeated it for a while, and the disk is then replaced on every run.
remedy: Upgrade the provider, or add the image to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/1825
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/18073
  - https://github.com/hashicorp/terraform/issues/17647
example: |
  ~ image = "https://www.googleapis.com/compute/v1/projects/ubuntu-os-cloud/global/images/ubuntu-2404-noble-amd64-v20240607" -> "ubuntu-os-cloud/ubuntu-2404-lts-amd64" # forces replacement
lookalike: |
  ~ image = "https://www.googleapis.com/compute/v1/projects/ubuntu-os-cloud/global/images/ubuntu-2404-noble-amd64-v20240607" -> "ubuntu-os-cloud/ubuntu-2604-lts-amd64" # forces replacement

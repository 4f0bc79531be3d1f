id: ibm-compute-vm-os-code-from-image
title: The OS code of an image replaces the server
types: [ibm_compute_vm_instance]
match:
  - path: os_reference_code
    change: removed
    where:
      - { at: /image_id, changed: false, after: { is: set }, orHidden: true }
class: server-default
explanation: >-
  A server built from `image_id` reports that image's operating system. The configuration doesn't name it, and the
  provider rebuilds the server to remove it.
remedy: Upgrade the provider, or ignore changes to `os_reference_code`.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1828
example: |2
    image_id = 1234
  - os_reference_code = "UBUNTU_20_64" -> null # forces replacement
lookalike: |
  + image_id = 1234 # forces replacement
  - os_reference_code = "UBUNTU_20_64" -> null # forces replacement

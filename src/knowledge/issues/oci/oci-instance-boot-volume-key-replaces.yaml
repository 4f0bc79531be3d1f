id: oci-instance-boot-volume-key-replaces
title: A boot volume key replaces the instance
types: [oci_core_instance]
actions: [replace]
match:
  - path: source_details.kms_key_id
    after: { matches: '^ocid1' }
fixed: 4.107.0
explanation: >-
  OCI can put an existing boot volume under a Vault key. These providers rebuild the instance to do so, even after the
  key was assigned in the console.
remedy: Upgrade the provider.
url: https://github.com/oracle/terraform-provider-oci/issues/1386
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/1667
example: |
  ~ source_details {
      + kms_key_id = "ocid1.key.oc1.iad.disk" # forces replacement
    }
lookalike: |
  ~ source_details {
      + kms_key_id = "ocid1.key.oc1.iad.disk"
    }

id: oci-instance-configuration-in-use
title: A configuration that a pool uses can't be deleted
types: [oci_core_instance_configuration]
actions: [replace]
match:
  - path: instance_details
    where:
      - { at: /instance_configuration_id, in: [oci_core_instance_pool], after: { is: unknown } }
explanation: >-
  Any edit replaces an instance configuration, and OCI answers 409 to deleting one that a pool still uses. The apply
  fails unless the new one is created first.
remedy: Set `create_before_destroy = true` on the instance configuration.
url: https://github.com/oracle/terraform-provider-oci/issues/1574
alsoReported:
  - https://github.com/oracle-quickstart/oci-hpc/issues/11
example: |
  # oci_core_instance_configuration.web must be replaced
  -/+ resource "oci_core_instance_configuration" "web" {
        ~ instance_details {
            ~ launch_details {
                ~ shape = "VM.Standard.E4.Flex" -> "VM.Standard.E5.Flex" # forces replacement
              }
          }
      }

    # oci_core_instance_pool.web will be updated in-place
    ~ resource "oci_core_instance_pool" "web" {
        ~ instance_configuration_id = "ocid1.instanceconfiguration.oc1.iad.web" -> (known after apply)
      }
lookalike: |
  ~ instance_details {
      ~ launch_details {
          ~ shape = "VM.Standard.E4.Flex" -> "VM.Standard.E5.Flex" # forces replacement
        }
    }

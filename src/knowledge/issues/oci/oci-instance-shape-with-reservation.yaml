id: oci-instance-shape-with-reservation
title: Shape and capacity reservation can't change together
types: [oci_core_instance]
actions: [update]
match:
  - path: shape
    change: changed
    where:
      - { at: /capacity_reservation_id, changed: true }
alerts: [apply-may-fail]
fixed: 6.37.0
explanation: >-
  A reservation holds capacity for one shape. These providers send the new shape without the new reservation, and the
  update fails.
remedy: Upgrade the provider.
url: https://github.com/oracle/terraform-provider-oci/issues/2313
example: |
  ~ capacity_reservation_id = "ocid1.capacityreservation.oc1.iad.a" -> "ocid1.capacityreservation.oc1.iad.b"
  ~ shape = "VM.Standard.E4.Flex" -> "VM.Standard.E5.Flex"
lookalike: |
  ~ shape = "VM.Standard.E4.Flex" -> "VM.Standard.E5.Flex"

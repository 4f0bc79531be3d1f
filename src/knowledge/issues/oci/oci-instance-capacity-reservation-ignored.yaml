id: oci-instance-capacity-reservation-ignored
title: The capacity reservation may never reach the instance
types: [oci_core_instance]
actions: [update]
match:
  - path: capacity_reservation_id
    after: { is: set }
alerts: [silently-ignored]
fixed: 7.30.0
warnIfVersionUnknown: true
explanation: >-
  On provider 7.27.0, adding or changing `capacity_reservation_id` is reported to apply cleanly and leave the instance
  as it was, so you pay for both. From 6.37.0 the provider sends it only along with a change such as a new shape. From
  7.30.0 it also sends it alone, though the report doesn't confirm a fix.
remedy: >-
  Use provider 7.30.0 or later, and check the instance after the apply.
url: https://github.com/oracle/terraform-provider-oci/issues/2495
example: |
  ~ capacity_reservation_id = "ocid1.capacityreservation.oc1.iad.one" -> "ocid1.capacityreservation.oc1.iad.two"
lookalike: |
  ~ display_name = "web" -> "web-1"

id: oci-instance-capacity-reservation-ignored
title: The capacity reservation never reaches the instance
types: [oci_core_instance]
actions: [update, no-op]
match:
  - path: capacity_reservation_id
    after: { is: set }
  - path: capacity_reservation_id
    change: unconfigured
alerts: [silently-ignored]
explanation: >-
  The provider sends `capacity_reservation_id` only when it creates the instance. Adding or changing it applies cleanly
  and changes the state alone, and removing it plans nothing. You can be billed for both the instance and the reservation.
remedy: Change the reservation with the OCI console or CLI, or replace the instance.
url: https://github.com/oracle/terraform-provider-oci/issues/2495
example:
  before: { capacity_reservation_id: ocid1.capacityreservation.oc1.iad.one }
  after: { capacity_reservation_id: ocid1.capacityreservation.oc1.iad.one }
  configured: []
lookalike:
  before: { capacity_reservation_id: ocid1.capacityreservation.oc1.iad.one }
  after: { capacity_reservation_id: ocid1.capacityreservation.oc1.iad.one }
  configured: [capacity_reservation_id]

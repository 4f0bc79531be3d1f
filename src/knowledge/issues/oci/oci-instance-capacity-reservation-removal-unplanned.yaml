id: oci-instance-capacity-reservation-removal-unplanned
title: Removing the capacity reservation plans nothing
types: [oci_core_instance]
actions: [update, no-op]
match:
  - path: capacity_reservation_id
    change: unconfigured
alerts: [silently-ignored]
assumption: The argument was removed on purpose.
explanation: >-
  The instance has a capacity reservation and the configuration no longer names one. The provider keeps the value from
  the state and plans nothing, so the instance stays in the reservation.
remedy: Take the instance out of the reservation with the OCI console or CLI, or write the argument again.
url: https://github.com/oracle/terraform-provider-oci/issues/2495
example:
  before: { capacity_reservation_id: ocid1.capacityreservation.oc1.iad.one }
  after: { capacity_reservation_id: ocid1.capacityreservation.oc1.iad.one }
  configured: []
lookalike:
  before: { capacity_reservation_id: ocid1.capacityreservation.oc1.iad.one }
  after: { capacity_reservation_id: ocid1.capacityreservation.oc1.iad.one }
  configured: [capacity_reservation_id]

id: google-instance-spot-stops-by-default
title: A Spot machine stops by default
types: [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template]
match:
  - path: scheduling.instance_termination_action
    before: STOP
    after: { is: zero }
    where:
      - { at: provisioning_model, after: SPOT, orHidden: true }
class: server-default
explanation: >-
  Compute Engine reports `STOP` for a Spot machine that names no termination action. The provider tries to clear it on
  every plan, and replaces a template for it.
remedy: Write `instance_termination_action = "STOP"`.
url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/pull/778
example: |
  ~ scheduling {
      - instance_termination_action = "STOP" -> null
        # (4 unchanged attributes hidden)
    }
lookalike: |
  ~ scheduling {
      - instance_termination_action = "DELETE" -> null
        # (4 unchanged attributes hidden)
    }

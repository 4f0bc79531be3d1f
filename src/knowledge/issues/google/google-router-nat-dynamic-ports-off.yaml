id: google-router-nat-dynamic-ports-off
title: Turning dynamic ports off leaves the port limits behind
types: [google_compute_router_nat]
actions: [update]
match:
  - path: enable_dynamic_port_allocation
    before: true
    after: false
explanation: >-
  `max_ports_per_vm` is valid only with dynamic port allocation, and the provider doesn't clear it, or reset
  `min_ports_per_vm`, when that is turned off.
remedy: Clear the maximum with `gcloud compute routers nats update`, and write the minimum that you want.
url: https://github.com/hashicorp/terraform-provider-google/issues/21262
example: |
  ~ enable_dynamic_port_allocation = true -> false
lookalike: |
  ~ enable_dynamic_port_allocation = false -> true

id: google-subnetwork-proxy-purpose-replaces
title: A proxy-only subnet can be migrated in place
types: [google_compute_subnetwork]
actions: [replace]
match:
  - path: purpose
    before: INTERNAL_HTTPS_LOAD_BALANCER
    after: REGIONAL_MANAGED_PROXY
explanation: >-
  The provider replaces the subnetwork that the region's load balancers run in. `gcloud` can move it from the old
  purpose to the new one as it stands.
remedy: Run `gcloud compute networks subnets update --purpose=REGIONAL_MANAGED_PROXY` first.
url: https://github.com/hashicorp/terraform-provider-google/issues/12469
example: |
  ~ purpose = "INTERNAL_HTTPS_LOAD_BALANCER" -> "REGIONAL_MANAGED_PROXY" # forces replacement
lookalike: |
  ~ purpose = "PRIVATE" -> "REGIONAL_MANAGED_PROXY" # forces replacement

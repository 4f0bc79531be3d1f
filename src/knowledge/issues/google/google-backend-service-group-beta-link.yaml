id: google-backend-service-group-beta-link
title: One backend group under two API versions
types: [google_compute_region_backend_service, google_compute_backend_service]
match:
  - path: backend.group
    before: { matches: '(?<link>projects/.+)$' }
    after: { matches: '(^|/){{link}}$' }
class: cosmetic
explanation: >-
  A link to an instance group can say `v1` or `beta`, or start at `projects/`. It names the same group, but the whole
  backend is removed and added again.
remedy: Upgrade the provider, or write the link as the state has it.
url: https://github.com/hashicorp/terraform-provider-google/pull/1487
example: |
  ~ backend {
      ~ group = "https://www.googleapis.com/compute/v1/projects/acme/zones/us-east1-b/instanceGroups/web" -> "https://www.googleapis.com/compute/beta/projects/acme/zones/us-east1-b/instanceGroups/web"
    }
lookalike: |
  ~ backend {
      ~ group = "projects/acme/zones/us-east1-b/instanceGroups/web" -> "projects/acme/zones/us-east1-c/instanceGroups/web"
    }

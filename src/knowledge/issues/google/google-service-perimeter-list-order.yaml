id: google-service-perimeter-list-order
title: A perimeter's lists come back in another order
types:
  [google_access_context_manager_service_perimeter_ingress_policy, google_access_context_manager_service_perimeter*]
match:
  - path: '**.identities'
    same: order
  - path: '**.resources'
    same: order
  - path: '**.restricted_services'
    same: order
  - path: service_perimeters
    same: order
class: cosmetic
explanation: >-
  Access Context Manager reorders identities, resources and perimeters. The same ones are covered before and after.
remedy: Upgrade the provider to 6.15.0 or later.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/12572
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/12119
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/10965
example: |
  ~ ingress_from {
      ~ identities = [
          - "user:ana@example.com",
            "user:ben@example.com",
          + "user:ana@example.com",
        ]
    }
lookalike: |
  ~ ingress_from {
      ~ identities = [
          - "user:ana@example.com",
            "user:ben@example.com",
        ]
    }

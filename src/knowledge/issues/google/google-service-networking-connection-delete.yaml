id: google-service-networking-connection-delete
title: A private services connection can't be deleted while it is used
types: [google_service_networking_connection]
actions: [delete, replace]
match:
  - where:
      - { at: deletion_policy, before: { not: ABANDON }, orHidden: true }
introduced: 5.0.0
explanation: >-
  Since version 5 the provider deletes the connection, not just the peering. Google refuses while a service such as
  Cloud SQL still holds resources behind it, which can last for days after the instance is gone.
remedy: Apply `deletion_policy = "ABANDON"` first, then remove the peering by hand.
url: https://github.com/hashicorp/terraform-provider-google/issues/16275
example: |
  # google_service_networking_connection.main will be destroyed
    - resource "google_service_networking_connection" "main" {
        - network = "core" -> null
        - service = "servicenetworking.googleapis.com" -> null
      }
lookalike: |
  # google_service_networking_connection.main will be destroyed
    - resource "google_service_networking_connection" "main" {
        - deletion_policy = "ABANDON" -> null
        - network = "core" -> null
      }

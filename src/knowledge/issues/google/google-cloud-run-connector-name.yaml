id: google-cloud-run-connector-name
title: A connector's name and its id
types: [google_cloud_run_v2_service, google_cloud_run_v2_job]
match:
  - path: '**.vpc_access.connector'
    same: short-name
class: cosmetic
assumption: The connector is in the service's own project and region.
explanation: >-
  Cloud Run can report a connector by its bare name when the configuration gives its full id. Traffic goes through the
  same connector.
remedy: Write the connector as the state has it.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/10332
example: |
  ~ template {
      ~ vpc_access {
          ~ connector = "egress" -> "projects/acme/locations/us-east1/connectors/egress"
        }
    }
lookalike: |
  ~ template {
      ~ vpc_access {
          ~ connector = "egress" -> "projects/acme/locations/us-east1/connectors/other"
        }
    }

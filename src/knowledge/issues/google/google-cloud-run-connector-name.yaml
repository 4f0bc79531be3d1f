id: google-cloud-run-connector-name
title: A connector's name and its id
types: [google_cloud_run_v2_service, google_cloud_run_v2_job]
match:
  - path: '**.vpc_access.connector'
    before: { matches: '^[a-z][a-z0-9-]*$' }
    after: { matches: '^(?<place>projects/[^/]+/locations/[^/]+)/connectors/{{before}}$' }
    where:
      - { at: /id, before: { matches: '^{{place}}/' } }
class: cosmetic
explanation: >-
  Cloud Run can report a connector by its bare name when the configuration gives its full id. Traffic goes through the
  same connector.
remedy: Write the connector as the state has it.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/10332
example: |2
    id = "projects/acme/locations/us-east1/services/web"
  ~ template {
      ~ vpc_access {
          ~ connector = "egress" -> "projects/acme/locations/us-east1/connectors/egress"
        }
    }
lookalike: |2
    id = "projects/acme/locations/us-east1/services/web"
  ~ template {
      ~ vpc_access {
          ~ connector = "egress" -> "projects/shared-vpc/locations/us-east1/connectors/egress"
        }
    }

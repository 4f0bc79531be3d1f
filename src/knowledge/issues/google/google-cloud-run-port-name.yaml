id: google-cloud-run-port-name
title: Cloud Run names an unnamed port `http1`
types: [google_cloud_run_service, google_cloud_run_v2_service]
match:
  - path: '**.containers.ports.name'
    before: http1
    after: { is: zero }
class: server-default
explanation: >-
  A port with no name speaks HTTP/1, and the API reports it as `http1`. Removing the name changes nothing.
remedy: Upgrade the provider, or write `name = "http1"`.
url: https://github.com/hashicorp/terraform-provider-google/issues/9989
example: |
  ~ template {
      ~ spec {
          ~ containers {
              ~ ports {
                  - name = "http1" -> null
                }
            }
        }
    }
lookalike: |
  ~ template {
      ~ spec {
          ~ containers {
              ~ ports {
                  - name = "h2c" -> null
                }
            }
        }
    }

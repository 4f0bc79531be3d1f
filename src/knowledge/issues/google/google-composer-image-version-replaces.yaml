id: google-composer-image-version-replaces
title: A new image version rebuilds the environment
types: [google_composer_environment]
actions: [replace]
match:
  - path: config.software_config.image_version
    change: changed
    after: { not: { is: unknown } }
explanation: >-
  Composer can upgrade an environment in place, but the provider long did so only in `google-beta`, and never between
  major versions. A replacement loses the Airflow database, with its run history and connections.
remedy: Upgrade with a current `google-beta` provider or in the console, and save a snapshot first.
url: https://github.com/hashicorp/terraform-provider-google/issues/10331
example: |
  ~ config {
      ~ software_config {
          ~ image_version = "composer-2.3.5-airflow-2.5.3" -> "composer-2.4.6-airflow-2.6.3" # forces replacement
        }
    }
lookalike: |
  ~ region = "us-east1" -> "us-east4" # forces replacement

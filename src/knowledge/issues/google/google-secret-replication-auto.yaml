id: google-secret-replication-auto
title: Two spellings of automatic replication
types: [google_secret_manager_secret]
match:
  - path: replication.automatic
    before: true
    after: { is: zero }
    where:
      - { at: auto, after: { some: { only: {} } } }
  - path: replication.auto
    change: added
    after: { only: {} }
    where:
      - { at: /replication.automatic, before: true }
class: cosmetic
fixed: 4.84.0
explanation: >-
  `automatic = true` and an empty `auto` block mean the same. Release 4.83.0 replaces the secret to go from one to the
  other, which deletes all of its versions.
remedy: Don't apply. Upgrade the provider first.
url: https://github.com/hashicorp/terraform-provider-google/issues/15885
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/16081
  - https://github.com/hashicorp/terraform-provider-google/issues/15926
example: |
  ~ replication {
      - automatic = true -> null # forces replacement
      + auto { # forces replacement
        }
    }
lookalike: |
  ~ replication {
      - automatic = true -> null # forces replacement
      + user_managed { # forces replacement
          + replicas {
              + location = "us-east1"
            }
        }
    }

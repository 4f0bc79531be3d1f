id: google-bucket-lifecycle-storage-class-case
title: Cloud Storage upper-cases storage classes
types: [google_storage_bucket]
match:
  - path: '**.*storage_class'
    same: case
class: cosmetic
explanation: >-
  The API accepts a storage class in any case and returns it in capitals, so a lifecycle rule written otherwise differs
  on every plan.
remedy: Write the class in capitals.
url: https://github.com/hashicorp/terraform/issues/34155
example: |
  ~ lifecycle_rule {
      ~ action {
          ~ storage_class = "ARCHIVE" -> "Archive"
        }
    }
lookalike: |
  ~ lifecycle_rule {
      ~ action {
          ~ storage_class = "NEARLINE" -> "Archive"
        }
    }

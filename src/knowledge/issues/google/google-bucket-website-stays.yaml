id: google-bucket-website-stays
title: Removing the website block may not reach the bucket
types: [google_storage_bucket]
actions: [update]
match:
  - path: website
    change: removed
    before: { has: { main_page_suffix: { is: set } } }
explanation: >-
  Deleting the block has left the bucket's index and error pages in place, with the same diff on every plan.
remedy: Check the bucket after the apply, and clear the pages with `gcloud storage buckets update`.
url: https://github.com/hashicorp/terraform-provider-google/issues/12870
example: |
  - website {
      - main_page_suffix = "index.html" -> null
    }
lookalike: |
  ~ website {
      ~ main_page_suffix = "index.html" -> "home.html"
    }

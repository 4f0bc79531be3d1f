id: google-labels-attribution-label
title: The provider adds its own attribution label
types: [google_storage_bucket, google_*]
actions: [update, replace]
match:
  - path: '*labels.goog-terraform-provisioned'
    change: added
  - path: labels.goog-terraform-provisioned
    change: removed
explanation: >-
  From version 6 the provider marks what it creates with the label `goog-terraform-provisioned`. Nobody wrote it in the
  configuration, and on a bucket it can turn up in `labels` on the second run.
remedy: Apply once, or set `add_terraform_attribution_label = false` on the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/19323
example: |
  ~ labels = {
      - "goog-terraform-provisioned" = "true" -> null
    }
lookalike: |
  ~ labels = {
      - "owner" = "payments" -> null
    }

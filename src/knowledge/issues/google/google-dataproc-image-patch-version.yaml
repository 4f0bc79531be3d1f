id: google-dataproc-image-patch-version
title: Dataproc reports the image's full version
types: [google_dataproc_cluster]
match:
  - path: cluster_config.software_config.image_version
    before: { matches: '^(?<minor>\d+\.\d+)\.\d+(?<os>-\w+)$' }
    after: { matches: '^{{minor}}({{os}})?$' }
class: server-default
explanation: >-
  Dataproc resolves `2.1` to its latest build, such as `2.1.40-debian11`. Older providers compare the two as text and
  replace the cluster.
remedy: Upgrade the provider, or write the full version.
url: https://github.com/hashicorp/terraform-provider-google/issues/4065
example: |
  ~ cluster_config {
      ~ software_config {
          ~ image_version = "1.4.8-debian9" -> "1.4-debian9" # forces replacement
        }
    }
lookalike: |
  ~ cluster_config {
      ~ software_config {
          ~ image_version = "1.4.8-debian9" -> "1.5-debian9" # forces replacement
        }
    }

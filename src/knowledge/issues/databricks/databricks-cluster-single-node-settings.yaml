id: databricks-cluster-single-node-settings
title: Databricks adds its own settings to a single-node cluster
types: [databricks_cluster]
match:
  - path: custom_tags.ResourceClass
    before: SingleNode
    after: { is: 'null' }
    where:
      - { at: /is_single_node, after: true, orHidden: true }
  - path: [spark_conf, spark.databricks.cluster.profile]
    before: singleNode
    after: { is: 'null' }
    where:
      - { at: /is_single_node, after: true, orHidden: true }
  - path: [spark_conf, spark.master]
    before: { matches: '^local\[' }
    after: { is: 'null' }
    where:
      - { at: /is_single_node, after: true, orHidden: true }
explanation: >-
  With `is_single_node`, Databricks sets this tag and these Spark options itself, and puts them back after each apply.
  Without that argument, removing them makes it an ordinary cluster.
remedy: Write them in the configuration, or ignore changes to those keys.
url: https://github.com/databricks/terraform-provider-databricks/issues/4360
example: |
  ~ custom_tags = {
      - "ResourceClass" = "SingleNode" -> null
    }
    # (4 unchanged attributes hidden)
lookalike: |
  ~ custom_tags = {
      - "team" = "shop" -> null
    }

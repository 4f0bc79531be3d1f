id: databricks-job-run-as-repl
title: '`run_as_repl` is always on'
types: [databricks_job]
match:
  - path: '**.spark_jar_task.run_as_repl'
    before: true
    after: { is: 'null' }
class: server-default
explanation: >-
  The API deprecated this flag and began to return it as true for every JAR task. Leaving it out changes nothing.
remedy: Upgrade the provider.
url: https://github.com/databricks/terraform-provider-databricks/issues/4450
example: |
  ~ task {
      ~ spark_jar_task {
          - run_as_repl = true -> null
        }
    }
lookalike: |
  ~ task {
      ~ spark_jar_task {
          - main_class_name = "shop.Main" -> null
        }
    }

id: databricks-job-tasks-shifted
title: Tasks are compared by position
types: [databricks_job]
actions: [update]
match:
  - path: task.task_key
    change: changed
  - path: job_cluster.job_cluster_key
    change: changed
explanation: >-
  Databricks returns tasks sorted by key. Written in another order, each seems to be rewritten into its neighbour,
  although only `depends_on` decides when they run.
remedy: Write the `task` blocks in alphabetical order of `task_key`.
url: https://github.com/databricks/terraform-provider-databricks/issues/3560
example: |
  ~ task {
      ~ task_key = "extract" -> "load"
    }
lookalike: |
  ~ max_concurrent_runs = 1 -> 2

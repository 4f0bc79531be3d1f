id: aws-db-instance-gp3-iops-below-threshold
title: Small gp3 storage takes no IOPS or throughput
types: [aws_db_instance]
actions: [update]
match:
  - path: storage_type
    before: [io1, io2, gp2]
    after: gp3
    where:
      - { at: allocated_storage, after: { matches: '^([1-3]\d\d|\d\d)$' }, orHidden: true }
      - { at: iops, after: { is: set } }
  - path: iops
    after: { matches: '^[1-9]' }
    where:
      - { at: storage_type, after: gp3 }
      - { at: allocated_storage, after: { matches: '^([1-3]\d\d|\d\d)$' } }
explanation: >-
  Below 400 GB (200 GB for Oracle) gp3 has a fixed baseline, and RDS rejects a request that names IOPS or throughput.
  SQL Server is the exception.
remedy: Leave `iops` and `storage_throughput` out at this size, and use a recent provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/28589
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/28160
  - https://github.com/hashicorp/terraform-provider-aws/issues/33512
example: |2
    allocated_storage = 100
  ~ iops = 1000 -> 3000
  ~ storage_type = "io1" -> "gp3"
lookalike: |2
    allocated_storage = 500
  ~ iops = 1000 -> 3000
  ~ storage_type = "io1" -> "gp3"

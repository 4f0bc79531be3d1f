id: oci-lifecycle-policy-one-per-bucket
title: Two lifecycle policies overwrite each other
types: [oci_objectstorage_object_lifecycle_policy]
actions: [update]
match:
  - path: rules.name
    change: changed
  - path: rules
    change: removed
explanation: >-
  A bucket has one lifecycle policy. If two resources manage it, each apply swaps in one's rules and drops the
  other's.
remedy: If you didn't remove this rule, put all of the bucket's rules in one resource.
url: https://github.com/oracle/terraform-provider-oci/issues/902
example: |
  + rules {
      + action = "DELETE"
      + name = "daily"
    }
  - rules {
      - action = "DELETE" -> null
      - name = "weekly" -> null
    }
lookalike: |
  + rules {
      + action = "DELETE"
      + name = "daily"
    }

id: oci-object-replacement-deletes
title: Replacing an object can leave none
types: [oci_objectstorage_object]
actions: [replace]
match:
  - path: content
    where:
      - { at: /object, changed: false }
explanation: >-
  New content replaces the object under the same name, and the report ends with no object in the bucket. That is bound
  to happen if the new one is written first, as under `create_before_destroy`.
remedy: Keep `create_before_destroy` off this resource and all that depend on it, and check the object afterwards.
url: https://github.com/oracle/terraform-provider-oci/issues/2321
example: |
  ~ content = "one" -> "two" # forces replacement
lookalike: |
  ~ content = "one" -> "two" # forces replacement
  ~ object = "a" -> "b" # forces replacement

id: ibm-resource-key-instance-import
title: An import doesn't read the key's instance
types: [ibm_resource_key]
actions: [replace]
match:
  - path: resource_instance_id
    change: added
fixed: 1.21.1
explanation: >-
  These providers leave `resource_instance_id` out of an imported key's state. The key is then replaced, and its
  credentials stop working.
remedy: Upgrade the provider, or ignore changes to `resource_instance_id` and `role`.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2049
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1232
example: |
  + resource_instance_id = "crn:v1:bluemix:public:cloud-object-storage:global:a/0a1b:2c3d::" # forces replacement
lookalike: |
  ~ name = "a" -> "b" # forces replacement

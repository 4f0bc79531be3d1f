id: ibm-cos-bucket-key-in-place
title: A bucket's encryption key is fixed at creation
types: [ibm_cos_bucket]
actions: [update]
match:
  - path: key_protect
    after: { is: set }
class: replacement
fixed: 1.22.0
warnIfVersionUnknown: true
explanation: >-
  A bucket can get a Key Protect key only when it is created. These providers report the update as done, and the
  bucket stays as it was.
remedy: Create a new bucket with the key and copy the objects.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2310
example: |
  + key_protect = "crn:v1:bluemix:public:kms:us-south:a/0a1b:2c3d:key:4e5f"
lookalike: |
  ~ hard_quota = 1024 -> 2048

id: ibm-pi-user-tags-null-to-empty
title: Absent user tags are read as an empty list
types: [ibm_pi_volume, ibm_pi_*]
match:
  - path: pi_user_tags
    before: { is: 'null' }
    after: { is: unknown }
  - path: pi_user_tags
    before: { is: 'null' }
    after: { is: empty }
class: cosmetic
assumption: The configuration doesn't compute these tags from another change.
explanation: >-
  Provider 1.71.3 stored null for a resource with no user tags, and 1.72.2 reads an empty list. The resource has no tags
  before and none after, and the maintainers call the change intended.
remedy: Apply once. The state then holds the empty list, and the diff doesn't return.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5898
example: |
  + pi_user_tags = (known after apply)
lookalike: |
  + pi_user_tags = [
      + "env:prod",
    ]

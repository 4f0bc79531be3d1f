id: ibm-tags-lower-case
title: IBM Cloud stores tags in lower case
types: [ibm_database, ibm_resource_instance, ibm_cis, ibm_is_*, ibm_container_*, ibm_resource_tag]
match:
  - path: tags
    same: case
class: cosmetic
explanation: >-
  The tagging service lowers every tag, so one written with capitals looks new in each plan. It is the same tag.
remedy: Write tags in lower case.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/648
example: |
  ~ tags = [
      - "env:prod",
      + "Env:Prod",
    ]
lookalike: |
  ~ tags = [
      - "env:prod",
      + "Env:Test",
    ]

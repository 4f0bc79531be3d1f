id: ibm-tags-missing-at-random
title: Tags can be missed at apply or refresh
types:
  [
    ibm_is_vpc,
    ibm_is_subnet,
    ibm_is_public_gateway,
    ibm_is_floating_ip,
    ibm_is_volume,
    ibm_is_ssh_key,
    ibm_is_instance,
    ibm_cis,
  ]
actions: [update]
match:
  - path: tags
    change: added
    where:
      - { at: /tags, before: { is: empty } }
explanation: >-
  Tags are written and read through a separate service. They are reported to be missing at random from plans, and not
  to be set on network resources by provider 1.64.0.
remedy: If these tags aren't new, plan again, and check the resource after applying.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4207
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1276
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5258
example: |
  + tags = [
      + "env:prod",
    ]
lookalike: |
  ~ tags = [
        "env:prod",
      + "team:web",
    ]

id: oci-bastion-type-case
title: The bastion type comes back in another case
types: [oci_bastion_bastion]
match:
  - path: bastion_type
    same: case
class: cosmetic
explanation: >-
  The service changes the case of `bastion_type`, and the provider compares it as text. Both sides are the same kind
  of bastion.
remedy: Write it as the state has it, or ignore changes to it.
url: https://github.com/oracle/terraform-provider-oci/issues/1396
example: |
  ~ bastion_type = "STANDARD" -> "standard" # forces replacement
lookalike: |
  ~ bastion_type = "STANDARD" -> "INTERNAL" # forces replacement

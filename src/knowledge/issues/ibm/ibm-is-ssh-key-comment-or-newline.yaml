id: ibm-is-ssh-key-comment-or-newline
title: IBM Cloud trims the public key
types: [ibm_is_ssh_key]
match:
  - path: public_key
    before: { matches: '^\s*(?<key>(ssh|ecdsa)-\S+ \S+)[^\n]*\s*$' }
    after: { matches: '^\s*{{key}}( [^\n]*)?\s*$' }
class: cosmetic
fixed: 1.41.0
explanation: >-
  The API stores the key without its comment or final newline, and these providers compare the text. The key itself is
  the same.
remedy: Upgrade the provider, or pass only the type and the key.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3639
alsoReported:
  - https://github.com/confidential-containers/cloud-api-adaptor/issues/60
example: |
  ~ public_key = "ssh-ed25519 AAAAexample" -> "ssh-ed25519 AAAAexample ops@example.com" # forces replacement
lookalike: |
  ~ public_key = "ssh-ed25519 AAAAexample" -> "ssh-ed25519 AAAAexample2" # forces replacement

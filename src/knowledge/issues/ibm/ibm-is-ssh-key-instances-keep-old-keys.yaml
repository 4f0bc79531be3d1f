id: ibm-is-ssh-key-instances-keep-old-keys
title: A new key doesn't reach existing instances
types: [ibm_is_ssh_key]
actions: [replace]
match:
  - path: public_key
    before: { matches: '^\s*(?<key>(ssh|ecdsa)-\S+ \S+)[^\n]*\s*$' }
    after: { not: { matches: '^\s*{{key}}(\s|$)' } }
explanation: >-
  Keys are installed only when an instance is created, and the provider hides any later change to its `keys`. Running
  instances still accept the old key and not the new one.
remedy: Change `authorized_keys` on the instances, or replace them on purpose.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5284
alsoReported:
  - https://github.com/ibm-hyper-protect/linuxone-vsi-automation-samples/issues/38
example: |
  ~ public_key = "ssh-ed25519 AAAAexample" -> "ssh-ed25519 AAAAexample2" # forces replacement
lookalike: |
  ~ public_key = "ssh-ed25519 AAAAexample" -> "ssh-ed25519 AAAAexample ops@example.com" # forces replacement

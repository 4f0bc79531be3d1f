id: ibm-resource-key-service-role-spelling
title: A service role is read back under another spelling
types: [ibm_resource_key]
actions: [replace]
match:
  - path: role
    before: { matches: '^(?<first>[A-Z][a-z]+)[- ]?(?<second>[A-Z][a-z]+)[- ]?(?<third>([A-Z][a-z]+)?)$' }
    after: { matches: '^{{first}}[- ]?{{second}}[- ]?{{third}}$' }
fixed: 1.42.0
explanation: >-
  These providers read a service's own role from its CRN, where the configuration gives its display name, such as
  `Device-Manager`. The key is replaced in every plan, and each new key has new credentials.
remedy: Upgrade the provider, or ignore changes to `role`.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3803
example: |
  ~ role = "DeviceManager" -> "Device-Manager" # forces replacement
lookalike: |
  ~ role = "Reader" -> "Writer" # forces replacement

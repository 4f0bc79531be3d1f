id: github-deploy-key-comment
title: GitHub drops a key's comment
types: [github_repository_deploy_key, github_user_ssh_key]
match:
  - path: key
    before: { matches: '^(?<key>(ssh|ecdsa)-\S+ [A-Za-z0-9+/=]+)$' }
    after: { matches: '^{{key}}( [^\n]*)?\s*$' }
class: cosmetic
explanation: >-
  GitHub stores a public key without its comment or final line break. The key is the same, and it is deleted and added
  again on every apply.
remedy: Upgrade the provider, or pass the key without its comment.
url: https://github.com/integrations/terraform-provider-github/issues/69
example: |
  ~ key = "ssh-ed25519 AAAAC3NzaC1lZDI1" -> "ssh-ed25519 AAAAC3NzaC1lZDI1 deploy@example.com" # forces replacement
lookalike: |
  ~ key = "ssh-ed25519 AAAAC3NzaC1lZDI1" -> "ssh-ed25519 AAAAC3NzaC1lZDI2 deploy@example.com" # forces replacement

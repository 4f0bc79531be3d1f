id: github-branch-protection-force-push-bypassers
title: Force pushes read as off when bypassers are named
types: [github_branch_protection]
actions: [update]
match:
  - path: allows_force_pushes
    before: false
    after: true
    where:
      - { at: /force_push_bypassers, after: { is: set }, orHidden: true }
explanation: >-
  With `force_push_bypassers` set, GitHub reports `allows_force_pushes` as false, and this diff never goes away. Without
  bypassers it is real, and lets every writer force-push.
remedy: To allow only the bypassers, write `allows_force_pushes = false`.
url: https://github.com/integrations/terraform-provider-github/issues/2054
example: |
  ~ allows_force_pushes = false -> true
    # (9 unchanged attributes hidden)
lookalike: |
  ~ allows_force_pushes = true -> false
    # (9 unchanged attributes hidden)

id: github-repository-creation-arguments
title: These arguments act only when a repository is created
types: [github_repository]
match:
  - path: auto_init
    after: { not: { is: unknown } }
    where:
      - { at: /name, changed: false, orHidden: true }
  - path: gitignore_template
    after: { not: { is: unknown } }
    where:
      - { at: /name, changed: false, orHidden: true }
  - path: license_template
    after: { not: { is: unknown } }
    where:
      - { at: /name, changed: false, orHidden: true }
explanation: >-
  GitHub doesn't report how a repository was initialised, so an import shows these as new. An update changes only the
  state, and some old releases delete and recreate the repository for it.
remedy: Add `auto_init`, `gitignore_template` and `license_template` to `ignore_changes`.
url: https://github.com/integrations/terraform-provider-github/issues/148
alsoReported:
  - https://github.com/integrations/terraform-provider-github/issues/155
  - https://github.com/integrations/terraform-provider-github/issues/548
  - https://github.com/integrations/terraform-provider-github/issues/140
example: |
  ~ auto_init = false -> true
lookalike: |
  ~ has_wiki = false -> true

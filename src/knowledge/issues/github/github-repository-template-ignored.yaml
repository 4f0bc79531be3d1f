id: github-repository-template-ignored
title: A repository's template can't be changed
types: [github_repository]
match:
  - path: template
actions: [update]
explanation: >-
  GitHub uses a template only when it creates the repository, and can't change or forget it later. The update leaves
  the template as it is, so the diff returns.
remedy: Add `template` to `ignore_changes`.
url: https://github.com/integrations/terraform-provider-github/issues/930
example: |
  + template {
      + owner = "acme"
      + repository = "starter"
    }
lookalike: |
  ~ description = "Shop" -> "Store"

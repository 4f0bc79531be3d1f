id: github-ruleset-code-scanning-not-read
title: Code scanning rules aren't read back
types: [github_repository_ruleset, github_organization_ruleset]
actions: [update]
match:
  - path: rules.required_code_scanning
    change: added
explanation: >-
  Some releases apply this rule and then don't read it, so it shows as new on every plan. The plan can't tell that from
  a rule that really is missing.
remedy: Check the ruleset on GitHub, and upgrade the provider.
url: https://github.com/integrations/terraform-provider-github/issues/2556
example: |
  ~ rules {
      + required_code_scanning {
          + required_code_scanning_tool {
              + tool = "CodeQL"
            }
        }
    }
lookalike: |
  ~ rules {
      ~ deletion = false -> true
    }

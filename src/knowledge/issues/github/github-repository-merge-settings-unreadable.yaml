id: github-repository-merge-settings-unreadable
title: The token can't read the merge settings
types: [github_repository]
actions: [update]
match:
  - path: merge_commit_title
    before: { is: zero }
    after: { is: set }
  - path: merge_commit_message
    before: { is: zero }
    after: { is: set }
  - path: squash_merge_commit_title
    before: { is: zero }
    after: { is: set }
  - path: squash_merge_commit_message
    before: { is: zero }
    after: { is: set }
explanation: >-
  GitHub leaves merge settings out of its answer when the token may not write the repository's contents. They all look
  unset, so the plan can't show whether any of them differs.
remedy: 'Plan with a token that has `contents: write`.'
url: https://github.com/integrations/terraform-provider-github/issues/2246
alsoReported:
  - https://github.com/integrations/terraform-provider-github/issues/813
  - https://github.com/integrations/terraform-provider-github/pull/2265
example: |
  + merge_commit_title = "MERGE_MESSAGE"
lookalike: |
  ~ merge_commit_title = "MERGE_MESSAGE" -> "PR_TITLE"

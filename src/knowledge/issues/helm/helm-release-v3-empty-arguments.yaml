id: helm-release-v3-empty-arguments
title: Version 3 drops arguments that were empty
types: [helm_release]
match:
  - path: postrender
    change: removed
    before: { only: {} }
  - path: set*
    before: { is: empty }
    after: { is: empty }
  - path: set*.type
    before: { is: zero }
    after: { is: zero }
class: cosmetic
introduced: 3.0.0
explanation: >-
  Version 3 turned blocks into attributes, and its state upgrade leaves empty values where the configuration has none.
  The chart gets the same input, though applying adds a revision.
remedy: Apply once.
url: https://github.com/hashicorp/terraform-provider-helm/issues/1652
example: |
  - postrender = {
      - args = [] -> null
      - binary_path = "" -> null
    } -> null
lookalike: |
  - postrender = {
      - args = [] -> null
      - binary_path = "./kustomize.sh" -> null
    } -> null

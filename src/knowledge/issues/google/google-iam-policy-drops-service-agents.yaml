id: google-iam-policy-drops-service-agents
title: A whole-project policy removes Google's service agents
types: [google_project_iam_policy]
actions: [update]
match:
  - path: policy_data.bindings
    change: removed
    before: { has: { role: { matches: '[sS]erviceAgent$' } } }
class: real
explanation: >-
  Enabling an API grants a role to a service agent that Google runs. This resource owns the whole policy, so it takes
  the grant away and the service stops working in the project.
remedy: List the agents in the policy, or use `google_project_iam_member` resources.
url: https://github.com/hashicorp/terraform/issues/13038
example:
  {
    before:
      {
        policy_data: '{"bindings":[{"role":"roles/owner","members":["user:ana@example.com"]},{"role":"roles/run.serviceAgent","members":["serviceAccount:agent@example.com"]}]}',
      },
    after: { policy_data: '{"bindings":[{"role":"roles/owner","members":["user:ana@example.com"]}]}' },
  }
lookalike:
  {
    before:
      {
        policy_data: '{"bindings":[{"role":"roles/owner","members":["user:ana@example.com"]},{"role":"roles/viewer","members":["user:ben@example.com"]}]}',
      },
    after: { policy_data: '{"bindings":[{"role":"roles/owner","members":["user:ana@example.com"]}]}' },
  }

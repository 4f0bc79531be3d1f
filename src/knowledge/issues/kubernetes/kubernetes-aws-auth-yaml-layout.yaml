id: kubernetes-aws-auth-yaml-layout
title: The same `aws-auth` mappings in another YAML style
types: [kubernetes_config_map, kubernetes_config_map_v1, kubernetes_config_map_v1_data]
match:
  - path: data.mapRoles
    same: document
  - path: data.mapUsers
    same: document
  - path: data.mapAccounts
    same: document
class: cosmetic
explanation: >-
  `yamlencode` quotes and sorts keys, while templates and EKS itself don't. EKS parses the text, and reads the same
  mappings from both.
remedy: Apply once. If EKS rewrites the map each time, move to access entries.
url: https://github.com/terraform-aws-modules/terraform-aws-eks/pull/790
example:
  {
    before: { data: { mapRoles: "- username: ops\n  rolearn: ops-role\n" } },
    after: { data: { mapRoles: "- \"rolearn\": \"ops-role\"\n  \"username\": \"ops\"\n" } },
  }
lookalike:
  {
    before: { data: { mapRoles: "- username: ops\n  rolearn: ops-role\n" } },
    after: { data: { mapRoles: "- \"rolearn\": \"dev-role\"\n  \"username\": \"ops\"\n" } },
  }

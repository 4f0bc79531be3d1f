id: kubernetes-aws-auth-node-role-removed
title: Applying takes a node role out of `aws-auth`
types: [kubernetes_config_map, kubernetes_config_map_v1, kubernetes_config_map_v1_data]
actions: [update]
match:
  - path: data.mapRoles
    change: removed
    before: { has: { username: { matches: '^system:node:' } } }
class: real
explanation: >-
  EKS adds the roles of managed node groups and Fargate profiles to this map itself. The configuration doesn't list
  this one, so applying removes it, and its nodes can no longer reach the cluster.
remedy: List the role in the configuration, or move to access entries.
url: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2289
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1786
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2873
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2912
example:
  {
    before:
      { data: { mapRoles: "- rolearn: ops-role\n  username: ops\n- rolearn: node-role\n  username: system:node:a\n" } },
    after: { data: { mapRoles: "- rolearn: ops-role\n  username: ops\n" } },
  }
lookalike:
  {
    before: { data: { mapRoles: "- rolearn: ops-role\n  username: ops\n- rolearn: dev-role\n  username: dev\n" } },
    after: { data: { mapRoles: "- rolearn: ops-role\n  username: ops\n" } },
  }

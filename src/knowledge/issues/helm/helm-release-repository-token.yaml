id: helm-release-repository-token
title: A short-lived registry token changes on every plan
types: [helm_release]
actions: [update]
match:
  - path: repository_password
explanation: >-
  A token from ECR or Artifact Registry is new each time that it is read. The password is used only to fetch the chart,
  but applying still runs `helm upgrade` and adds a revision.
remedy: Log in with the provider's registry settings. Ignoring the password leaves an expired token in the state.
url: https://github.com/hashicorp/terraform-provider-helm/issues/861
alsoReported:
  - https://github.com/hashicorp/terraform-provider-helm/issues/906
  - https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/1686
  - https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/1970
  - https://github.com/aws-ia/terraform-aws-eks-blueprints-addons/issues/284
example: |
  ~ repository_password = (sensitive value)
lookalike: |
  ~ version = "1.2.0" -> "1.3.0"

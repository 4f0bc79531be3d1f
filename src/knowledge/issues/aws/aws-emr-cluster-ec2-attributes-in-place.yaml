id: aws-emr-cluster-ec2-attributes-in-place
title: A cluster's EC2 attributes are fixed at launch
types: [aws_emr_cluster]
actions: [update]
match:
  - path: ec2_attributes.instance_profile
    change: changed
    after: { not: { is: unknown } }
  - path: ec2_attributes.key_name
    change: changed
    after: { not: { is: unknown } }
class: replacement
alerts: [silently-ignored]
fixed: 1.15.0
warnIfVersionUnknown: true
explanation: EMR can't change these on a running cluster. Early providers planned an update and applied nothing.
remedy: Upgrade the provider, which replaces the cluster.
url: https://github.com/hashicorp/terraform-provider-aws/issues/4217
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/4218
example: |
  ~ ec2_attributes {
      ~ key_name = "ops" -> "data"
    }
lookalike: |
  ~ termination_protection = false -> true

id: aws-instance-architecture-change
title: An instance can't be resized to another CPU architecture
types: [aws_instance]
actions: [update]
match:
  - path: instance_type
    before: { matches: '^(?!a1\.|[a-z]+\d+g[a-z]*[.-])[a-z]+\d[\w-]*\.' }
    after: { matches: '^(a1\.|[a-z]+\d+g[a-z]*[.-])' }
  - path: instance_type
    before: { matches: '^(a1\.|[a-z]+\d+g[a-z]*[.-])' }
    after: { matches: '^(?!a1\.|[a-z]+\d+g[a-z]*[.-])[a-z]+\d[\w-]*\.' }
class: replacement
alerts: [apply-may-fail]
explanation: >-
  One of these types is Graviton (arm64) and the other is x86. The provider stops the instance and asks for the new
  type, which EC2 refuses because the image was built for the old architecture.
remedy: Replace the instance, with an image for the new architecture.
url: https://github.com/hashicorp/terraform-provider-aws/issues/36376
example: |
  ~ instance_type = "m5.large" -> "m7g.large"
lookalike: |
  ~ instance_type = "m5.large" -> "g4dn.xlarge"

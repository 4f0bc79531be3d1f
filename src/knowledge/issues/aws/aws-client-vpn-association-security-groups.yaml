id: aws-client-vpn-association-security-groups
title: Associations overwrite each other's security groups
types: [aws_ec2_client_vpn_network_association]
actions: [update]
match:
  - path: security_groups
    change: removed
    before: { is: set }
class: real
explanation: >-
  Security groups belong to the Client VPN endpoint, not to one subnet's association. Associations with different lists
  really replace each other's groups on every apply.
remedy: Give every association the same groups, or set `security_group_ids` on the endpoint.
url: https://github.com/hashicorp/terraform-provider-aws/issues/21761
example: |
  ~ security_groups = [
      - "sg-0aa1",
      + "sg-0bb2",
    ]
lookalike: |
  ~ security_groups = [
        "sg-0aa1",
      + "sg-0bb2",
    ]

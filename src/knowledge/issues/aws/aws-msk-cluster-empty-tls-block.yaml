id: aws-msk-cluster-empty-tls-block
title: An empty `tls` block changes nothing, and MSK says so
types: [aws_msk_cluster]
actions: [update]
match:
  - path: client_authentication.tls
    change: added
    after: { only: { certificate_authority_arns: { is: zero } } }
    where:
      - { at: sasl, changed: false, orHidden: true }
      - { at: unauthenticated, changed: false, orHidden: true }
class: cosmetic
alerts: [apply-may-fail]
explanation: >-
  A `tls` block with no certificate authorities is not read back, so it is planned on every run. MSK then rejects the
  update because it changes no security setting.
remedy: Leave the block out unless it lists a certificate authority.
url: https://github.com/hashicorp/terraform-provider-aws/issues/24914
example: |
  ~ client_authentication {
      + tls {}
        # (1 unchanged attribute hidden)
    }
lookalike: |
  ~ client_authentication {
      + tls {
          + certificate_authority_arns = [
              + "arn:aws:acm-pca:eu-west-1:111122223333:certificate-authority/1a2b",
            ]
        }
        # (1 unchanged attribute hidden)
    }

id: aws-wafv2-web-acl-deleted-while-attached
title: The web ACL is deleted before it is detached
types: [aws_wafv2_web_acl]
actions: [delete]
match:
  - where:
      - { at: arn, before: { matches: ^(?<acl>arn:.+)$ } }
      - { at: web_acl_id, in: [aws_cloudfront_distribution], before: { matches: '^{{acl}}$' }, changed: true }
      - { at: id, in: [aws_cloudfront_distribution], after: { is: set } }
alerts: [apply-may-fail]
explanation: >-
  Terraform deletes the web ACL before it updates the distribution that uses it, and WAF refuses to delete an ACL that
  is still attached.
remedy: Detach the ACL in one apply and delete it in the next.
url: https://github.com/hashicorp/terraform-provider-aws/issues/37229
example: |
  # aws_wafv2_web_acl.main will be destroyed
  - resource "aws_wafv2_web_acl" "main" {
      - arn = "arn:aws:wafv2:us-east-1:111122223333:global/webacl/site/1a2b" -> null
    }

  # aws_cloudfront_distribution.main will be updated in-place
  ~ resource "aws_cloudfront_distribution" "main" {
        id = "E1AB"
      - web_acl_id = "arn:aws:wafv2:us-east-1:111122223333:global/webacl/site/1a2b" -> null
    }
lookalike: |
  # aws_wafv2_web_acl.main will be destroyed
  - resource "aws_wafv2_web_acl" "main" {
      - arn = "arn:aws:wafv2:us-east-1:111122223333:global/webacl/site/1a2b" -> null
    }

id: aws-route53-txt-string-too-long
title: A TXT string holds at most 255 characters
types: [aws_route53_record]
actions: [update]
match:
  - path: records
    change: added
    after: { matches: '^[^"\\]{256,}$' }
alerts: [apply-may-fail]
explanation: >-
  The provider doesn't check the length, and Route 53 rejects the change with `CharacterStringTooLong`. Long DKIM keys
  are the usual case.
remedy: Split the value inside one record, by putting `\"\"` after each 255 characters.
url: https://github.com/hashicorp/terraform-provider-aws/issues/14941
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/2761
example: |
  ~ records = [
      + "v=DKIM1; p=MIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjANMIIBIjAN",
    ]
lookalike: |
  ~ records = [
      + "v=spf1 -all",
    ]

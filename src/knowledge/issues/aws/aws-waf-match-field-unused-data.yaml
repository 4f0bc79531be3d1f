id: aws-waf-match-field-unused-data
title: WAF drops `data` for this kind of field
types: [aws_waf_xss_match_set, aws_waf_sql_injection_match_set, aws_waf_byte_match_set, aws_wafregional_xss_match_set]
match:
  - path: '*.field_to_match.data'
    change: added
    where:
      - { at: type, changed: false, after: [QUERY_STRING, URI, BODY, METHOD, ALL_QUERY_ARGS] }
class: cosmetic
explanation: >-
  `data` names a header or a single query argument. For any other type of field WAF doesn't keep it, so the tuple never
  matches the configuration.
remedy: Remove `data` from the block.
url: https://github.com/hashicorp/terraform-provider-aws/issues/8865
example:
  before: { xss_match_tuples: [{ text_transformation: URL_DECODE, field_to_match: [{ type: URI, data: '' }] }] }
  after: { xss_match_tuples: [{ text_transformation: URL_DECODE, field_to_match: [{ type: URI, data: none }] }] }
lookalike:
  before: { xss_match_tuples: [{ text_transformation: URL_DECODE, field_to_match: [{ type: HEADER, data: '' }] }] }
  after: { xss_match_tuples: [{ text_transformation: URL_DECODE, field_to_match: [{ type: HEADER, data: none }] }] }

id: aws-redshift-wlm-json-layout
title: Redshift reformats the WLM document
types: [aws_redshift_parameter_group]
match:
  - path: parameter.value
    same: document
    where:
      - { at: name, after: wlm_json_configuration }
class: cosmetic
explanation: >-
  Redshift parses the workload management JSON and returns it in its own layout, which the provider compares as text.
remedy: Write the JSON as the state holds it.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19110
example:
  before: { parameter: [{ name: wlm_json_configuration, value: '[{"auto_wlm":true,"priority":"high"}]' }] }
  after: { parameter: [{ name: wlm_json_configuration, value: '[{"priority":"high","auto_wlm":true}]' }] }
lookalike:
  before: { parameter: [{ name: wlm_json_configuration, value: '[{"auto_wlm":true,"priority":"high"}]' }] }
  after: { parameter: [{ name: wlm_json_configuration, value: '[{"priority":"low","auto_wlm":true}]' }] }

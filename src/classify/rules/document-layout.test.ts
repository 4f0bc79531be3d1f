import { edit, testRule } from '../../testing/rule-tester.ts';
import { documentLayout } from './document-layout.ts';

testRule(documentLayout, {
  noise: {
    'a template with tags': edit(
      'aws_cloudformation_stack',
      'template_body',
      'a: !Ref x\nb: !If [c, 1]\n',
      'b: !If\n- c\n- 1\na:   !Ref x\n',
    ),
    'one line of YAML': edit('helm_release', 'values', ['replicas: 1'], ['"replicas": 1\n']),
    JSON: edit('aws_sfn_state_machine', 'definition', '{"a":1,"b":2}', '{ "b": 2, "a": 1 }'),
    'Helm values': edit('helm_release', 'values', ['a: x # why\nb: [1]\n'], ['"b":\n- 1\n"a": "x"\n']),
    'a workflow': edit('google_workflows_workflow', 'source_contents', 'main:\n  - a\n', 'main: [a]\n'),
  },
  real: {
    'user data': edit('aws_instance', 'user_data', '{"a":1}', '{ "a": 1 }'),
    'a config map': edit('kubernetes_config_map_v1', 'data', { policy: '{"a":1}' }, { policy: '{ "a": 1 }' }),
    'a number that a double rounds': edit(
      'aws_sfn_state_machine',
      'definition',
      '[9007199254740992]',
      '[9007199254740993]',
    ),
    'a YAML word that may be a boolean': edit('helm_release', 'values', ['a: yes\n'], ['a: true\n']),
    'a YAML version': edit('helm_release', 'values', ['tag: 1.10\n'], ['tag: 1.1\n']),
    'a YAML tag': edit('aws_cloudformation_stack', 'template_body', 'a: !Ref x\n', 'a: !Sub x\n'),
    'a regular expression': edit(
      'aws_codebuild_webhook',
      'filter_group',
      [{ filter: [{ pattern: '[1,2]' }] }],
      [{ filter: [{ pattern: '[1, 2]' }] }],
    ),
    'a response body': edit(
      'azurerm_application_gateway',
      'probe',
      [{ match: [{ body: '{"a":1}' }] }],
      [{ match: [{ body: '{ "a": 1 }' }] }],
    ),
    'an invocation': edit('aws_lambda_invocation', 'input', '{"a":1}', '{ "a": 1 }'),
  },
});

import { edit, editJson, testRule } from '../../testing/rule-tester.ts';
import { nullOrEmpty } from './null-or-empty.ts';

testRule(nullOrEmpty, {
  noise: {
    'null tags': edit('aws_vpc', 'tags', null, {}),
    'an unknown provider': edit('acme_box', 'ports', [], null),
  },
  real: {
    'a first tag': edit('aws_vpc', 'tags', null, { team: '' }),
    'an empty block': edit('kubernetes_network_policy_v1', 'spec', [{ ingress: [] }], [{ ingress: [{}] }]),
    'a dynamic value': edit('terraform_data', 'input', null, []),
    'inside a document': editJson('helm_release', 'values', { selector: null }, { selector: {} }),
  },
});

import { edit, testRule } from '../../testing/rule-tester.ts';
import { providerSpelling } from './provider-spelling.ts';

testRule(providerSpelling, {
  noise: {
    'a name whose case the provider ignores': edit(
      'oci_core_instance',
      'availability_domain',
      'aBcD:AD-1',
      'abcd:ad-1',
    ),
  },
  real: {
    'user data': edit('aws_instance', 'user_data', 'echo hi', 'echo hi\n'),
    'a name whose case counts': edit('oci_core_instance', 'display_name', 'Web', 'web'),
  },
});

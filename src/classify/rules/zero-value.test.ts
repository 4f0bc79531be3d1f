import { edit, testRule } from '../../testing/rule-tester.ts';
import { zeroValue } from './zero-value.ts';

testRule(zeroValue, {
  noise: {
    'an empty prefix': edit(
      'aws_s3_bucket_lifecycle_configuration',
      'rule',
      [{ id: 'a', filter: [{ prefix: null }] }],
      [{ id: 'a', filter: [{ prefix: '' }] }],
    ),
    'an SDKv2 flag': edit('aws_instance', 'hibernation', false, null),
    'a description': edit('acme_box', 'description', null, ''),
  },
  real: {
    'an age that matches every object': edit(
      'google_storage_bucket',
      'lifecycle_rule',
      [{ condition: [{ age: null }] }],
      [{ condition: [{ age: 0 }] }],
    ),
    'a default of true': edit('aws_lb', 'enable_http2', null, false),
    'a flag of another release, whose default is unknown': edit('aws_lb', 'enable_http4', null, false),
    'an empty text in place of a default': edit('aws_iam_role', 'path', null, ''),
    'a computed flag that is now written': edit('aws_instance', 'monitoring', null, false),
    'an unknown provider': edit('acme_box', 'replicas', null, 0),
    'a map entry': edit('aws_vpc', 'tags', { a: 'x' }, { a: 'x', b: '' }),
  },
});

import { UNKNOWN } from '../../testing/plans.ts';
import { edit, testRule } from '../../testing/rule-tester.ts';
import { noTags } from './no-tags.ts';

testRule(noTags, {
  noise: { 'an upgrade': edit('aws_iot_policy', 'tags_all', null, UNKNOWN) },
  real: {
    'default tags before': edit('aws_iot_policy', 'tags_all', { team: 'data' }, UNKNOWN),
    'tags of its own': edit('aws_iot_policy', 'tags_all', null, UNKNOWN, { tags: { team: 'data' } }),
  },
});

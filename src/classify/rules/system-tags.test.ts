import { edit, testRule } from '../../testing/rule-tester.ts';
import { systemTags } from './system-tags.ts';

testRule(systemTags, {
  noise: {
    'a reserved tag': edit('aws_vpc', 'tags', { 'aws:cloudformation:stack-name': 'x' }, {}),
  },
  real: {
    'a tag that a service needs': edit('aws_vpc', 'tags', { AmazonECSManaged: '' }, {}),
  },
});

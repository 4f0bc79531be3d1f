import { UNKNOWN } from '../../testing/plans.ts';
import { edit, testRule } from '../../testing/rule-tester.ts';
import { unfilledComputed } from './unfilled-computed.ts';

const [before, after] = [{ target_group_arns: null }, { target_group_arns: UNKNOWN }];

testRule(unfilledComputed, {
  noise: {
    'read-only': edit('aws_lb_target_group', 'load_balancer_arns', null, UNKNOWN),
    'not configured': ['aws_autoscaling_group', before, after, { configured: [] }],
  },
  real: {
    configured: ['aws_autoscaling_group', before, after, { configured: ['target_group_arns'] }],
    'no configuration': ['aws_autoscaling_group', before, after],
    'it had a value': edit('aws_instance', 'public_ip', '192.0.2.1', UNKNOWN),
    'default tags': ['aws_vpc', { tags_all: {} }, { tags_all: UNKNOWN }, { configured: [] }],
  },
});

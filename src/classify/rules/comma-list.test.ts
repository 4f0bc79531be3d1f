import { edit, testRule } from '../../testing/rule-tester.ts';
import { commaList } from './comma-list.ts';

const change = (before, after) =>
  edit('aws_lb_target_group', 'health_check', [{ matcher: before }], [{ matcher: after }]);

testRule(commaList, {
  noise: {
    codes: change('302,200', '200, 302'),
  },
  real: {
    'a range': change('200,302', '200-302'),
  },
});

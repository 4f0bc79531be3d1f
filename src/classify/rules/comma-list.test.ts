import { edit, testRule } from '../../testing/rule-tester.ts';
import { commaList } from './comma-list.ts';

const change = (before, after) =>
  edit('aws_lb_target_group', 'health_check', [{ matcher: before }], [{ matcher: after }]);

testRule(commaList, {
  noise: {
    codes: change('302,200', '200, 302'),
    'a range': edit('aws_lb_target_group', 'health_check', [{ matcher: '200-202' }], [{ matcher: '202,200,201' }]),
    scopes: edit(
      'aws_cognito_identity_provider',
      'provider_details',
      { authorize_scopes: 'email openid' },
      { authorize_scopes: 'openid email' },
    ),
  },
  real: {
    'a range': change('200,302', '200-302'),
    'the ends of a range': edit(
      'aws_lb_target_group',
      'health_check',
      [{ matcher: '200-202' }],
      [{ matcher: '200,202' }],
    ),
  },
});

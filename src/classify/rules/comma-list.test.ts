import { edit, testRule } from '../../testing/rule-tester.ts';
import { commaList } from './comma-list.ts';

const change = (before, after) =>
  edit('aws_lb_target_group', 'health_check', [{ matcher: before }], [{ matcher: after }]);

testRule(commaList, {
  noise: {
    'SQL modes': edit(
      'aws_db_parameter_group',
      'parameter',
      [{ name: 'sql_mode', value: 'ANSI,TRADITIONAL' }],
      [{ name: 'sql_mode', value: 'TRADITIONAL,ANSI' }],
    ),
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
    'a search path': edit(
      'aws_db_parameter_group',
      'parameter',
      [{ name: 'search_path', value: 'app,public' }],
      [{ name: 'search_path', value: 'public,app' }],
    ),
    'a range': change('200,302', '200-302'),
    'the ends of a range': edit(
      'aws_lb_target_group',
      'health_check',
      [{ matcher: '200-202' }],
      [{ matcher: '200,202' }],
    ),
  },
});

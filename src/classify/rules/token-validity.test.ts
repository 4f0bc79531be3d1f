import { testRule } from '../../testing/rule-tester.ts';
import { tokenValidity } from './token-validity.ts';

const client = (count, unit) => ({ access_token_validity: count, token_validity_units: [{ access_token: unit }] });

testRule(tokenValidity, {
  noise: {
    'an hour': ['aws_cognito_user_pool_client', client(1, 'hours'), client(60, 'minutes')],
  },
  real: {
    'only the unit': ['aws_cognito_user_pool_client', client(10, 'hours'), client(10, 'minutes')],
  },
});

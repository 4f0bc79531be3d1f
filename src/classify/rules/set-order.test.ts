import { edit, testRule } from '../../testing/rule-tester.ts';
import { setOrder } from './set-order.ts';

testRule(setOrder, {
  noise: {
    'a set': edit('aws_lb', 'subnets', ['a', 'b', 'c'], ['c', 'a', 'b']),
  },
  real: {
    'one edit among them': edit('aws_lb', 'subnets', ['a', 'b', 'c'], ['c', 'a', 'd']),
    'a list': edit('aws_lambda_function', 'layers', ['a', 'b'], ['b', 'a']),
  },
});

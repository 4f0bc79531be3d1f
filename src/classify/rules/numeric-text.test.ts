import { edit, testRule } from '../../testing/rule-tester.ts';
import { numericText } from './numeric-text.ts';

testRule(numericText, {
  noise: {
    'a budget': edit('aws_budgets_budget', 'limit_amount', '100.0', '100'),
  },
  real: {
    'a version': edit('aws_eks_cluster', 'version', '1.30', '1.3'),
  },
});

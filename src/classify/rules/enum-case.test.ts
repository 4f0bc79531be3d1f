import { edit, testRule } from '../../testing/rule-tester.ts';
import { enumCase } from './enum-case.ts';

testRule(enumCase, {
  noise: {
    'a protocol': edit('azurerm_lb_rule', 'protocol', 'Tcp', 'TCP'),
  },
  real: {
    'a pattern': edit('aws_cloudwatch_log_metric_filter', 'pattern', 'ERROR', 'error'),
  },
});

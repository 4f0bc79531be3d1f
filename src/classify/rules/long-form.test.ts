import { edit, editJson, testRule } from '../../testing/rule-tester.ts';
import { longForm } from './long-form.ts';

const group = 'arn:aws:logs:eu-west-1:111122223333:log-group:flows';
const ports = (before, after) => edit('google_compute_forwarding_rule', 'port_range', before, after);

testRule(longForm, {
  noise: {
    UTC: edit('aws_scheduler_schedule', 'schedule_expression_timezone', 'UTC', 'Etc/UTC'),
    'a log group': edit('aws_flow_log', 'log_destination', group, `${group}:*`),
    'one port': ports('443-443', '443'),
  },
  real: {
    'a zone whose sign is reversed': edit(
      'aws_scheduler_schedule',
      'schedule_expression_timezone',
      'GMT+1',
      'Etc/GMT+1',
    ),
    'two ports': ports('443-444', '443'),
    'a range that starts alike': ports('1443-443', '1443'),
    'a percentile': edit('aws_cloudwatch_metric_alarm', 'extended_statistic', 'p99', 'p99.09'),
    'a resource in a policy': editJson(
      'aws_iam_policy',
      'policy',
      { Statement: { Resource: group } },
      { Statement: { Resource: `${group}:*` } },
    ),
  },
});

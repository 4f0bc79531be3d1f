import { edit, testRule } from '../../testing/rule-tester.ts';
import { siblingDefault } from './sibling-default.ts';

const datapoints = (before, after) =>
  edit('aws_cloudwatch_metric_alarm', 'datapoints_to_alarm', before, after, { evaluation_periods: 3 });

testRule(siblingDefault, {
  noise: {
    'three of three': datapoints(0, 3),
    'left out again': datapoints(3, null),
  },
  real: {
    'two of three': datapoints(0, 2),
    'from two of three': datapoints(2, 3),
    'with more periods': [
      'aws_cloudwatch_metric_alarm',
      { evaluation_periods: 2, datapoints_to_alarm: 0 },
      { evaluation_periods: 3, datapoints_to_alarm: 3 },
    ],
  },
});

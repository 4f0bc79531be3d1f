import { edit, testRule } from '../../testing/rule-tester.ts';
import { schedule } from './schedule.ts';

const rule = (before, after) => edit('aws_cloudwatch_event_rule', 'schedule_expression', before, after);
const job = (before, after) => edit('google_cloud_scheduler_job', 'schedule', before, after);

testRule(schedule, {
  noise: {
    'a step and its list': edit(
      'aws_cloudwatch_event_rule',
      'schedule_expression',
      'cron(0/20 * * * ? *)',
      'cron(0,20,40 * * * ? *)',
    ),
    'a range and its list': edit(
      'aws_cloudwatch_event_rule',
      'schedule_expression',
      'cron(0 8 ? * MON-WED *)',
      'cron(0 8 ? * WED,MON,TUE *)',
    ),
    'every day, either way': edit(
      'aws_cloudwatch_event_rule',
      'schedule_expression',
      'cron(0 8 * * ? *)',
      'cron(0 8 ? * * *)',
    ),
    'a rate': rule('rate(1 hour)', 'rate(60 minutes)'),
    'Monday on AWS': rule('cron(0 05 ? JAN MON *)', 'cron(0 5 ? 1 2 *)'),
    'weekdays in Unix cron': job('0 8 * * 1-5', '0 8 * * mon-fri'),
  },
  real: {
    'a step from another start': edit(
      'aws_cloudwatch_event_rule',
      'schedule_expression',
      'cron(0/20 * * * ? *)',
      'cron(5/20 * * * ? *)',
    ),
    'the last Friday': edit(
      'aws_cloudwatch_event_rule',
      'schedule_expression',
      'cron(0 8 ? * 6L *)',
      'cron(0 8 ? * 6 *)',
    ),
    'every date, or Mondays': edit('aws_autoscaling_schedule', 'recurrence', '0 8 * * 1', '0 8 1-31 * 1'),
    'Sunday on AWS': rule('cron(0 5 ? * MON *)', 'cron(0 5 ? * 1 *)'),
    'another hour': job('0 10 * * *', '0 1 * * *'),
    'a rate that sets a window': edit('aws_ssm_association', 'schedule_expression', 'rate(1 day)', 'rate(24 hours)'),
  },
});

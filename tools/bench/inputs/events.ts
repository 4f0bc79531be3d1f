import { each, type Resource } from './resource.ts';
import { arn, basics, policy, REGION, type Service, UNSET_TAGS } from './service.ts';

const PROTOCOLS = ['application', 'firehose', 'http', 'lambda', 'sqs'];
const TOPIC_ACTIONS = ['Publish', 'Subscribe', 'GetTopicAttributes', 'SetTopicAttributes', 'ListSubscriptionsByTopic'];
const TARGET_KINDS = ['appsync', 'batch', 'ecs', 'http', 'kinesis', 'redshift', 'sagemaker_pipeline', 'sqs'];

export function topic(service: Service): Resource {
  const { name, account, random } = service;
  const tagged = (team: string) => each(['tags', 'tags_all'], { Component: name, Team: team });
  const feedback = (suffix: string) => PROTOCOLS.map((protocol) => `${protocol}_${suffix}`);
  return {
    type: 'aws_sns_topic',
    name: 'events',
    before: {
      ...basics(service, 'sns', ''),
      ...each([...feedback('failure_feedback_role_arn'), ...feedback('success_feedback_role_arn')], ''),
      ...each(feedback('success_feedback_sample_rate'), 0),
      ...each(['archive_policy', 'delivery_policy', 'display_name', 'kms_master_key_id', 'name_prefix'], ''),
      ...each(['content_based_deduplication', 'fifo_topic'], false),
      ...tagged('platform'),
      owner: account,
      policy: policy([
        {
          Action: TOPIC_ACTIONS.map((action) => `SNS:${action}`),
          Condition: { StringEquals: { 'AWS:SourceOwner': account } },
          Effect: 'Allow',
          Principal: { AWS: '*' },
          Resource: arn(service, 'sns', name),
        },
      ]),
    },
    edits: tagged(random.pick('growth', 'core', 'data')),
  };
}

export function eventRule(service: Service): Resource {
  const sources = ['aws.health', 'aws.autoscaling'];
  return {
    type: 'aws_cloudwatch_event_rule',
    name: 'health',
    before: {
      ...basics(service, 'events', 'rule/'),
      ...each(['description', 'name_prefix', 'role_arn', 'schedule_expression'], ''),
      event_bus_name: 'default',
      event_pattern: JSON.stringify({ source: sources }),
      force_destroy: false,
      is_enabled: true,
      state: 'ENABLED',
    },
    edits: { event_pattern: JSON.stringify({ source: sources.toReversed() }) },
    stale: UNSET_TAGS,
  };
}

export function eventTarget(service: Service): Resource {
  const { name } = service;
  const input = { component: name, severity: 'warning' };
  return {
    type: 'aws_cloudwatch_event_target',
    name: 'health',
    before: {
      ...each(
        TARGET_KINDS.map((kind) => `${kind}_target`),
        [],
      ),
      ...each(['dead_letter_config', 'input_transformer', 'retry_policy', 'run_command_targets'], []),
      ...each(['input_path', 'role_arn'], ''),
      arn: arn(service, 'sns', name),
      event_bus_name: 'default',
      force_destroy: false,
      id: `${name}-notify`,
      input: JSON.stringify(input, null, 1),
      region: REGION,
      rule: name,
      target_id: 'notify',
    },
    edits: { input: JSON.stringify(input) },
    references: { arn: 'aws_sns_topic.events.arn', rule: 'aws_cloudwatch_event_rule.health.name' },
  };
}

import { cached } from '../../model/collections.ts';
import { pathInContainer } from '../containers.ts';
import { anyOf, isAt, isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';
import { awsHome } from '../scope.ts';
import type { Subject } from '../subject.ts';

const TAKES_EITHER =
  /kms_(master_)?key|^(key_id|target_key_id|function_name|cluster|task_definition|event_bus_name|capacity_provider|encryption_key)$/;
/** Other services take only one form of these, and fail on the other. */
const PLACES = anyOf(
  'aws_(glue|emr|ecs|batch)_*.**.(*role|instance_profile)',
  'aws_launch_configuration.iam_instance_profile',
  'aws_cloudtrail.sns_topic_name',
  'aws_cloudwatch_composite_alarm.actions_suppressor.alarm',
  'aws_cloudwatch_event_target.batch_target.job_definition',
  'aws_dynamodb_(table_item|contributor_insights|kinesis_streaming_destination).table_name',
  'aws_ecs_(task_set.service|cluster_capacity_providers.(cluster_name|capacity_providers))',
  'aws_lambda_layer_version*.layer_name',
  'aws_secretsmanager_secret_(version|rotation).secret_id',
  'aws_ses_identity_*.identity',
);
const SECRET_SOURCE = /^(secrets|logConfiguration\.secretOptions)\.valueFrom$/;

/** By service, what stands around the name at the end of an ARN. */
const NAME_IN_ARN = new Map([
  ['batch', /^job-definition\/(.+)$/],
  ['cloudwatch', /^alarm:(.+)$/],
  ['dynamodb', /^table\/(.+)$/],
  ['ecs', /^(?:cluster|task-definition|capacity-provider|service\/[^/]+)\/(.+)$/],
  ['events', /^event-bus\/(.+)$/],
  ['iam', /^(?:role|instance-profile)\/(.+)$/],
  ['kms', /^(?:key\/|(?=alias\/))(.+)$/],
  ['lambda', /^(?:function|layer):(.+)$/],
  ['secretsmanager', /^secret:(.+)-[A-Za-z\d]{6}$/],
  ['ses', /^identity\/(.+)$/],
  ['sns', /^([^:]+)$/],
  ['ssm', /^parameter(\/.+)$/],
]);
const ARN = /^arn:[\w-]+:(\w+):([\w-]*):(\d{12}):(.+)$/;

function bareName(text: string): string {
  const [, service = '', , , resource = ''] = ARN.exec(text) ?? [];
  return NAME_IN_ARN.get(service)?.exec(resource)?.[1] ?? text;
}

const accountsSeen = new WeakMap<Subject['neighbours'], Set<string>>();

/** A text plan hides most ARNs. The resource's account is then taken to be one that its neighbours are seen in. */
function mayBeOwnAccount(account: string, subject: Subject): boolean {
  const own = awsHome(subject).account;
  if (own) return own === account;
  const seen = cached(accountsSeen, subject.neighbours, () => {
    const resources = [...subject.neighbours.values()].flat();
    return new Set(
      resources.map((resource) => awsHome({ ...subject, resource }).account).filter((id) => /\d/.test(id)),
    );
  });
  return seen.size === 0 || seen.has(account);
}

export const arnOrName: Rule = {
  id: 'arn-or-name',
  title: 'One object, by ARN and by name',
  class: 'cosmetic',
  why: "The API takes either form, and looks a bare name or id up in the resource's own account and region.",
  where:
    "KMS keys, functions, layers, clusters, task definitions, event buses, tables, secrets, a container's parameters, and the roles of Glue, EMR, ECS and Batch. Not an alias against a key, nor an ARN that is seen to be in another account or region.",
  remedy: 'Write the form that the state has.',
  assumption: "The ARN is in the resource's own account and region.",
  types: /^aws_/,
  at: (place) =>
    isAttribute(place, TAKES_EITHER) || isAt(place, PLACES) || SECRET_SOURCE.test(pathInContainer(place) ?? ''),
  // ECS looks a bare name up in Parameter Store, never in Secrets Manager.
  spelling: (text, node) => (node.document && text.includes(':secretsmanager:') ? undefined : bareName(text)),
  confirms(before, after, subject) {
    const [first, second] = [ARN.exec(before), ARN.exec(after)];
    if (first && second) return false;
    const [, , region, account = ''] = first ?? second ?? [];
    const home = awsHome(subject);
    return (!region || !home.region || region === home.region) && mayBeOwnAccount(account, subject);
  },
};

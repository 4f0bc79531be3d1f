import { cached } from '../../model/collections.ts';
import { anyOf } from '../places.ts';
import type { Rule } from '../rule.ts';
import { awsHome, isAt, isAttribute } from '../scope.ts';
import type { Subject } from '../subject.ts';

const TAKES_EITHER =
  /kms_(master_)?key|^(key_id|target_key_id|function_name|cluster|task_definition|event_bus_name|capacity_provider|encryption_key)$/;
/** Other services take only one form of these, and fail on the other. */
const ROLES = anyOf(
  'aws_(glue|emr|ecs|batch)_*.**.(*role|instance_profile)',
  'aws_launch_configuration.iam_instance_profile',
);
const ARN =
  /^arn:[\w-]+:(?:kms|lambda|iam|ecs|events):([\w-]*):(\d{12}):(?:key\/|function:|role\/|instance-profile\/|cluster\/|task-definition\/|event-bus\/|capacity-provider\/|(?=alias\/))(.+)$/;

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
    'KMS keys, functions, clusters, task definitions, event buses, and the roles of Glue, EMR, ECS and Batch. Not an alias against a key, nor an ARN that is seen to be in another account or region.',
  remedy: 'Write the form that the state has.',
  assumption: "The ARN is in the resource's own account and region.",
  types: /^aws_/,
  spelling: (text, node, subject) =>
    isAttribute(node, TAKES_EITHER) || isAt(node, subject, ROLES) ? (ARN.exec(text)?.[3] ?? text) : undefined,
  confirms(before, after, subject) {
    const [first, second] = [ARN.exec(before), ARN.exec(after)];
    if (first && second) return false;
    const [, region, account = ''] = first ?? second ?? [];
    const home = awsHome(subject);
    return (!region || !home.region || region === home.region) && mayBeOwnAccount(account, subject);
  },
};

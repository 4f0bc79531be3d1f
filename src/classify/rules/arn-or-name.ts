import type { Rule } from '../rule.ts';
import { awsHome, isAttribute } from '../scope.ts';

const TAKES_EITHER =
  /kms_(master_)?key|^(key_id|target_key_id|function_name|role|cluster|task_definition|event_bus_name|iam_role|capacity_provider)$/;
const ARN =
  /^arn:[\w-]+:(?:kms|lambda|iam|ecs|events):([\w-]*):(\d{12}):(?:key\/|function:|role\/|cluster\/|task-definition\/|event-bus\/|capacity-provider\/|(?=alias\/))(.+)$/;

export const arnOrName: Rule = {
  id: 'arn-or-name',
  title: 'One object, by ARN and by name',
  class: 'cosmetic',
  why: "The API takes either form, and looks a bare name or id up in the resource's own account and region.",
  where:
    'KMS keys, functions, roles, clusters, task definitions and event buses. Not an alias against a key, nor an ARN that is seen to be in another account or region.',
  remedy: 'Write the form that the state has.',
  assumption: "The ARN is in the resource's own account and region.",
  types: /^aws_/,
  spelling: (text, node) => (isAttribute(node, TAKES_EITHER) ? (ARN.exec(text)?.[3] ?? text) : undefined),
  confirms(before, after, subject) {
    const [first, second] = [ARN.exec(before), ARN.exec(after)];
    if (first && second) return false;
    const [, region, account] = first ?? second ?? [];
    const home = awsHome(subject);
    return (!region || !home.region || region === home.region) && (!home.account || account === home.account);
  },
};

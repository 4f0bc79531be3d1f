import { type Attributes, each, type Resource } from './resource.ts';
import { arn, basics, policy, type Service, UNSET_TAGS } from './service.ts';

export function role(service: Service): Resource {
  const trust = { Action: 'sts:AssumeRole', Effect: 'Allow', Principal: { Service: 'ecs-tasks.amazonaws.com' } };
  return {
    type: 'aws_iam_role',
    name: 'task',
    before: {
      ...basics(service, 'iam', 'role/'),
      ...each(['description', 'name_prefix', 'permissions_boundary'], ''),
      ...each(['inline_policy', 'managed_policy_arns'], []),
      assume_role_policy: policy([trust]),
      create_date: '2026-03-09T08:15:00Z',
      force_detach_policies: false,
      max_session_duration: 3600,
      path: '/',
      unique_id: `AROA${service.random.hex(17).toUpperCase()}`,
    },
    edits: { max_session_duration: service.random.pick(7200, 14_400) },
    stale: UNSET_TAGS,
  };
}

/** Reordered and respelled, and half of the time with one action more. */
export function rolePolicy(service: Service): Resource {
  const { name, random } = service;
  const table = arn(service, 'dynamodb', `table/${name}`);
  const document = (tableActions: string[], queueActions: string | string[]) =>
    policy([
      { Action: tableActions, Effect: 'Allow', Resource: [table, `${table}/index/*`], Sid: 'Table' },
      { Action: queueActions, Effect: 'Allow', Resource: arn(service, 'sqs', name), Sid: 'Queue' },
    ]);
  const added = random.pick([], ['dynamodb:PutItem']);
  return {
    type: 'aws_iam_policy',
    name: 'task',
    before: {
      ...basics(service, 'iam', 'policy/'),
      ...each(['description', 'name_prefix'], ''),
      attachment_count: 1,
      path: '/',
      policy: document(['dynamodb:GetItem', 'dynamodb:Query'], ['sqs:SendMessage']),
      policy_id: `ANPA${random.hex(17).toUpperCase()}`,
    },
    edits: { policy: document(['dynamodb:Query', ...added, 'dynamodb:GetItem'], 'sqs:SendMessage') },
    stale: UNSET_TAGS,
  };
}

export function firewallRule(cidr: string, port: number, description: string | null = ''): Attributes {
  return {
    ...each(['ipv6_cidr_blocks', 'prefix_list_ids', 'security_groups'], []),
    cidr_blocks: [cidr],
    description,
    from_port: port,
    protocol: 'tcp',
    self: false,
    to_port: port,
  };
}

export function securityGroup(service: Service): Resource {
  const { account, vpc, random } = service;
  const ports = [443, 3000, 5432];
  return {
    type: 'aws_security_group',
    name: 'web',
    before: {
      ...basics(service, 'ec2', 'security-group/'),
      description: 'Managed by Terraform',
      egress: [],
      id: `sg-${random.hex(17)}`,
      ingress: ports.map((port) => firewallRule(vpc.cidr, port)),
      name_prefix: '',
      owner_id: account,
      revoke_rules_on_delete: false,
      timeouts: null,
      vpc_id: vpc.id,
    },
    edits: {
      ingress: [
        firewallRule(vpc.cidr, 9000 + random.below(100)),
        ...ports.map((port) => firewallRule(vpc.cidr, port, null)),
      ],
    },
    stale: UNSET_TAGS,
  };
}

export function secretParameter(service: Service): Resource {
  const { random } = service;
  return {
    type: 'aws_ssm_parameter',
    name: 'api_key',
    before: {
      ...basics(service, 'ssm', 'parameter/'),
      ...each(['allowed_pattern', 'description'], ''),
      ...each(['has_value_wo', 'insecure_value', 'overwrite', 'value_wo', 'value_wo_version'], null),
      data_type: 'text',
      key_id: 'alias/aws/ssm',
      tier: 'Standard',
      type: 'SecureString',
      value: random.hex(32),
      version: 1,
    },
    edits: { value: random.hex(32), version: 2 },
    unknown: ['version'],
    sensitive: ['value'],
    stale: UNSET_TAGS,
  };
}

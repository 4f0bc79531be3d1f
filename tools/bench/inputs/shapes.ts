import { firewallRule, rolePolicy, secretParameter, securityGroup } from './access.ts';
import { logGroup } from './compute.ts';
import { estate, newStack } from './estate.ts';
import { planJson } from './plan-json.ts';
import { Random } from './random.ts';
import { type Json, type Resource, times } from './resource.ts';
import { policy, type Service } from './service.ts';

/** A plan that is large in one way only. */
export interface Shape {
  title: string;
  size: number;
  plan: (size: number) => string;
}

const STATEMENTS_PER_MB = 6700;

export const SHAPES: Shape[] = [
  shape('set elements of one resource, reshuffled', 5000, reshuffledSet),
  shape('MB of policy', 2, largePolicy),
  shape('distinct secrets', 5000, distinctSecrets),
  shape('causes in a chain', 1000, chainOfCauses),
  shape('unchanged resources round one change', 20_000, mostlyUnchanged),
];

/** With its drift and prior state, a plan of 100,000 changes would pass the limit on the input's size. */
export const LEAN_ESTATE: Shape = {
  title: 'changes, without drift or prior state',
  size: 10_000,
  plan: (size) => JSON.stringify({ ...planJson(estate(size)), resource_drift: undefined, prior_state: undefined }),
};

function shape(title: string, size: number, resources: (size: number, service: Service) => Resource[]): Shape {
  return { title, size, plan: (scaled) => JSON.stringify(planJson(resources(scaled, newStack(0, new Random())))) };
}

function replacing(resource: Resource, attribute: string, before: Json, after: Json): Resource {
  return {
    ...resource,
    before: { ...resource.before, [attribute]: before },
    edits: { [attribute]: after },
    stale: undefined,
  };
}

function reshuffledSet(size: number, service: Service): Resource[] {
  const cidrs = times(size, (index) => `10.${index >> 8}.${index & 255}.0/24`);
  const before = cidrs.map((cidr) => firewallRule(cidr, 443));
  // As in a real plan, every element is also respelled, so none is found again by equality.
  const after = service.random.shuffled(cidrs).map((cidr, index) => firewallRule(cidr, index ? 443 : 22, null));
  return [replacing(securityGroup(service), 'ingress', before, after)];
}

function largePolicy(megabytes: number, service: Service): Resource[] {
  const { random } = service;
  const statements = times(megabytes * STATEMENTS_PER_MB, (index) => ({
    Action: ['s3:GetObject', 's3:PutObject'],
    Effect: 'Allow',
    Resource: `arn:aws:s3:::archive-${random.hex(32)}/*`,
    Sid: `Bucket${index}`,
  }));
  const edited = random
    .shuffled(statements)
    .map((statement, index) => ({ ...statement, Action: index ? statement.Action.toReversed() : 's3:*' }));
  return [replacing(rolePolicy(service), 'policy', policy(statements), policy(edited))];
}

function distinctSecrets(size: number, service: Service): Resource[] {
  return times(size, (index) => ({ ...secretParameter({ ...service, name: `key-${index}` }), name: `key_${index}` }));
}

/** Each topic is named after the one before it, so replacing the first replaces them all. */
function chainOfCauses(size: number): Resource[] {
  return times(size, (index) => ({
    type: 'aws_sns_topic',
    name: `link_${index}`,
    before: { id: `old-${index}`, name: `old-${index}` },
    edits: { id: `new-${index}`, name: `new-${index}` },
    unknown: index ? ['id', 'name'] : ['id'],
    forcesReplacement: 'name',
    references: index ? { name: `aws_sns_topic.link_${index - 1}.id` } : undefined,
  }));
}

/** The unchanged resources are small, so that ten times as many stay under the limit on the input's size. */
function mostlyUnchanged(size: number, service: Service): Resource[] {
  const records = times(size, (index) => ({
    type: 'aws_route53_record',
    name: `host_${index}`,
    before: {
      id: service.random.hex(12),
      name: `host${index}.example.com`,
      records: ['192.0.2.1'],
      ttl: 300,
      type: 'A',
    },
  }));
  return [logGroup(service), ...records];
}

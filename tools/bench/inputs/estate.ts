import { role, rolePolicy, secretParameter, securityGroup } from './access.ts';
import { logGroup, repository, taskDefinition } from './compute.ts';
import { eventRule, eventTarget, topic } from './events.ts';
import { Random } from './random.ts';
import { type Resource, times } from './resource.ts';
import { basics, type Service, UNSET_TAGS } from './service.ts';

const SERVICES = ['basket', 'fraud', 'gateway', 'ledger', 'login', 'media', 'pricing', 'quotes', 'returns', 'stock'];
const PARTS = [
  eventRule,
  eventTarget,
  logGroup,
  repository,
  taskDefinition,
  rolePolicy,
  role,
  securityGroup,
  topic,
  secretParameter,
];

/** Stacks of a hundred changes each: ten services of ten resources, in an account with one unchanged VPC. */
export function estate(changes: number): Resource[] {
  const random = new Random();
  return times(Math.ceil(changes / (SERVICES.length * PARTS.length)), (index) => {
    const stack = newStack(index, random);
    const services = SERVICES.flatMap((key) => {
      const service = { ...stack, name: `${stack.name}-${key}` };
      return PARTS.map((part) => ({ ...part(service), module: { call: stack.name, key } }));
    });
    return [network(stack), ...services];
  }).flat();
}

export function newStack(index: number, random: Random): Service {
  const vpc = { id: `vpc-${random.hex(17)}`, cidr: `10.${index % 256}.0.0/16` };
  return { name: `tenant${index}`, account: String(1e11 + random.below(2e9)), vpc, random };
}

function network(stack: Service): Resource {
  const { name, vpc, account } = stack;
  const before = { ...basics(stack, 'ec2', 'vpc/'), cidr_block: vpc.cidr, id: vpc.id, owner_id: account };
  return { type: 'aws_vpc', name, before, stale: UNSET_TAGS };
}

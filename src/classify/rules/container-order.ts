import { member, type Value } from '../../model/value.ts';
import { CONTAINER_TYPES, pathInContainer } from '../containers.ts';
import type { Rule } from '../rule.ts';
import { scalarText } from '../scope.ts';

const SETS = /^(portMappings|dependsOn|links|resourceRequirements|linuxParameters\.capabilities\.(add|drop))$/;

/** The member that each entry is looked up by. The empty place is the list of containers itself. */
const KEYS = new Map([
  ...['', 'environment', 'secrets', 'ulimits', 'volumes', 'logConfiguration.secretOptions'].map(
    (place) => [place, 'name'] as const,
  ),
  ['extraHosts', 'hostname'],
  ['systemControls', 'namespace'],
  ['mountPoints', 'containerPath'],
  ['linuxParameters.tmpfs', 'containerPath'],
  ['linuxParameters.devices', 'containerPath'],
]);

/** Of two variables with one name the later wins, and a later mount can cover one beneath it. */
function areDistinct(list: Value | undefined, key: string): boolean {
  const names = Array.isArray(list) ? list.flatMap((item) => scalarText(member(item, key)) ?? []) : [];
  const sorted = names.map((name) => name.replace(/\/?$/, '/')).sort();
  return sorted.every((name, i) => !sorted[i + 1]?.startsWith(name));
}

export const containerOrder: Rule = {
  id: 'container-order',
  title: 'Same container settings, another order',
  class: 'cosmetic',
  why: 'ECS and Batch look these entries up by name or port, and return them in an order of their own.',
  where:
    'Containers, and their variables, secrets, ports, limits, hosts, dependencies and mounts. Not commands, entry points, or mounts inside one another.',
  remedy: 'Write the entries in the order that the state has them, or upgrade the provider.',
  types: CONTAINER_TYPES,
  at: (place) => pathInContainer(place) !== undefined,
  unordered(list) {
    const path = pathInContainer(list.place)!;
    const key = KEYS.get(path);
    return key ? areDistinct(list.before, key) && areDistinct(list.after, key) : SETS.test(path);
  },
};

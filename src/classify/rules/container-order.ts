import { identityOf } from '../../diff/likeness.ts';
import type { Value } from '../../model/value.ts';
import { CONTAINER_TYPES, placeInContainer } from '../containers.ts';
import type { Rule } from '../rule.ts';

const SETS = /^(portMappings|dependsOn|resourceRequirements|linuxParameters\.capabilities\.(add|drop))$/;
/** The empty place is the list of containers itself. */
const BY_NAME = /^(|environment|secrets|ulimits|volumes|logConfiguration\.secretOptions)$/;

/** Of two variables with one name, the later wins. */
function hasDistinctNames(list: Value | undefined): boolean {
  const names = Array.isArray(list) ? list.flatMap((item) => identityOf(item) ?? []) : [];
  return new Set(names).size === names.length;
}

export const containerOrder: Rule = {
  id: 'container-order',
  title: 'Same container settings, another order',
  class: 'cosmetic',
  why: 'ECS and Batch look these entries up by name or port, and return them in an order of their own.',
  where:
    'Containers, and their variables, secrets, ports, limits and dependencies. Not commands, entry points or mounts.',
  remedy: 'Write the entries in the order that the state has them, or upgrade the provider.',
  types: CONTAINER_TYPES,
  unordered(list, subject) {
    const place = placeInContainer(list, subject);
    if (place === undefined) return false;
    return SETS.test(place) || (BY_NAME.test(place) && hasDistinctNames(list.before) && hasDistinctNames(list.after));
  },
};

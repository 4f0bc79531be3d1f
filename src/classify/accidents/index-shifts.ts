import { pathOf, type DiffNode } from '../../diff/node.ts';
import { quoteHcl } from '../../model/address.ts';
import type { ResourceChange } from '../../model/change-set.ts';
import { formatPath, valueAt } from '../../model/path.ts';
import type { Value } from '../../model/value.ts';
import type { Assessment } from '../assess.ts';
import type { Accident } from './accident.ts';

const INDEX = /\[\d+\]$/;

/**
 * An element left or joined the list behind a `count`, so instances take their neighbours' values. Terraform can't move
 * an instance to an index that is in use, so the way out is `for_each`, keyed by the value that shifted.
 */
export function findIndexShifts(resources: readonly Assessment[], all: readonly ResourceChange[]): Accident[] {
  const isCounted = ({ address, deposed }: ResourceChange) => address.endsWith(']') && INDEX.test(address) && !deposed;
  const blockOf = ({ unit, address }: ResourceChange) => `${unit} ${address.replace(INDEX, '')}`;
  const changed = Map.groupBy(
    resources.filter(({ subject }) => isCounted(subject.resource)),
    ({ subject }) => blockOf(subject.resource),
  );
  const unchanged = Map.groupBy(
    all.filter((resource) => resource.action === 'no-op' && isCounted(resource)),
    blockOf,
  );
  return [...changed].flatMap(([block, instances]) => {
    const edited = instances.find(({ subject }) => /^(update|replace)$/.test(subject.resource.action));
    const names = (instances.length > 1 ? (edited?.findings ?? []) : []).map(({ node }) => node).filter(isName);
    return names.flatMap((node) => shiftOf(instances, unchanged.get(block) ?? [], node) ?? []).slice(0, 1);
  });
}

function isName({ before, after, sensitive, document }: DiffNode): boolean {
  return typeof before === 'string' && typeof after === 'string' && !sensitive && !document;
}

function shiftOf(instances: Assessment[], unchanged: ResourceChange[], node: DiffNode): Accident | undefined {
  const path = pathOf(node);
  const nameIn = (value: Value | undefined) => {
    const name = valueAt(value, path);
    return typeof name === 'string' ? name : undefined;
  };
  const sides = [...unchanged, ...instances.map(({ subject }) => subject.resource)].map((resource) => ({
    address: resource.address,
    old: nameIn(resource.before),
    next: nameIn(resource.after),
  }));
  const olds = sides.flatMap(({ old }) => old ?? []);
  const wanted = new Set(sides.map(({ next }) => next));
  const shifted = sides.filter(({ old, next }) => old !== undefined && old !== next && wanted.has(old));
  if (new Set(olds).size < olds.length || shifted.length === 0 || shifted.length * 2 < olds.length - unchanged.length)
    return undefined;

  const kept = sides.filter(({ old }) => old !== undefined && wanted.has(old));
  const moves = kept.map(({ address, old = '' }) => ({
    from: address,
    to: address.replace(INDEX, () => `[${quoteHcl(old)}]`),
  }));
  return { kind: 'index-shift', involved: instances, moves, keyedBy: formatPath(path) };
}

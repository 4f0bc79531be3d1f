import { fingerprint } from '../../diff/likeness.ts';
import { valueAt, type Path } from '../../model/path.ts';
import { isMap, isZero, NotShown, Unknown, unmarked, type Value } from '../../model/value.ts';
import type { Assessment } from '../assess.ts';
import type { Accident } from './accident.ts';

/** Each shape of a type's new resources costs a pass over its deleted ones. */
const MAX_SHAPES = 50;

/** A delete and a create of one type, where everything known of the new resource is true of the old one. */
export function findRenames(resources: readonly Assessment[]): Accident[] {
  const candidates = resources.filter(
    ({ subject: { resource } }) => (resource.action === 'create' || resource.action === 'delete') && !resource.deposed,
  );
  return [
    ...Map.groupBy(candidates, ({ subject: { resource } }) => `${resource.unit} ${resource.type}`).values(),
  ].flatMap((ofType) => {
    const deleted = ofType.filter(({ subject }) => subject.resource.action === 'delete');
    const created = deleted.length > 0 ? ofType.filter(({ subject }) => subject.resource.action === 'create') : [];
    const shapes = Map.groupBy(created, ({ subject }) => JSON.stringify(knownPaths(subject.resource.after)));
    return [...shapes]
      .slice(0, MAX_SHAPES)
      .flatMap(([shape, group]) => match(JSON.parse(shape) as Path[], deleted, group));
  });
}

function match(paths: Path[], deleted: Assessment[], created: Assessment[]): Accident[] {
  if (paths.length === 0) return [];
  const keyOf = (value: Value | undefined) => paths.map((path) => fingerprint(valueAt(value, path))).join();
  const old = Map.groupBy(deleted, ({ subject }) => keyOf(subject.resource.before));
  return [...Map.groupBy(created, ({ subject }) => keyOf(subject.resource.after))].flatMap(([key, [to, ...twins]]) => {
    const [from, ...others] = old.get(key) ?? [];
    if (!from || !to || twins.length + others.length > 0) return [];
    const move = { from: from.subject.resource.address, to: to.subject.resource.address };
    return [{ kind: 'rename', involved: [from, to], moves: [move] }];
  });
}

function knownPaths(marked: Value | undefined, path: Path = []): Path[] {
  const value = unmarked(marked);
  if (Array.isArray(value)) return value.flatMap((item, i) => knownPaths(item, [...path, i]));
  if (isMap(value)) return Object.entries(value).flatMap(([key, item]) => knownPaths(item, [...path, key]));
  return isZero(value) || value instanceof Unknown || value instanceof NotShown ? [] : [path];
}

import type { Knowledge } from '../knowledge/load.ts';
import type { ChangeSet, ResourceChange } from '../model/change-set.ts';
import { MIRRORS } from '../model/mirrors.ts';
import {
  holdsSensitive,
  isMap,
  isNull,
  member,
  REST,
  Sensitive,
  setMember,
  Unknown,
  type Value,
} from '../model/value.ts';
import { isSecretName } from './names.ts';

const MIRRORED = Array.from(MIRRORS, ([mirror, source]) => ({ mirror, source }));

/** Adds, in place, the sensitive marks that the input should have and lacks. */
export function addMissingMarks({ resources, drift, outputs, surroundings }: ChangeSet, { facts }: Knowledge): void {
  const markData = (value: Value | undefined, provider = '', type = '') => {
    for (const dotted of facts.get(provider)?.sensitiveData(type) ?? []) markAt(value, dotted.split('.'));
  };
  for (const resource of [...resources, ...drift]) {
    markMirrors(resource);
    if (resource.mode === 'data')
      for (const side of [resource.before, resource.after]) markData(side, resource.provider, resource.type);
  }
  for (const { value, provider, type } of surroundings) markData(value, provider, type);
  for (const output of outputs) {
    if (isSecretName(output.name))
      [output.before, output.after] = [output.before, output.after].map((side) => side && mark(side));
  }
}

function markAt(value: Value | undefined, [name = '', ...rest]: string[]): void {
  const inner = member(value, name);
  if (Array.isArray(value)) for (const item of value) markAt(item, [name, ...rest]);
  else if (rest.length > 0) markAt(inner, rest);
  else if (inner && isMap(value)) setMember(value, name, mark(inner));
}

/** Terraform loses the mark where a provider copies a value to another attribute. */
function markMirrors({ before, after, type }: ResourceChange): void {
  for (const { mirror, source } of MIRRORED) {
    const old = isMap(before) ? before[source] : undefined;
    const next = isMap(after) ? after[source] : undefined;
    if (type !== 'terraform_data' && !holdsSensitive(old) && !holdsSensitive(next)) continue;
    for (const side of before === after ? [before] : [before, after]) {
      const copy = member(side, mirror);
      if (copy === undefined || !isMap(side)) continue;
      // A text plan hides an unchanged input, mark and all.
      const isUnseen = type === 'terraform_data' && side[REST] !== undefined && member(side, source) === undefined;
      side[mirror] = isUnseen ? mark(copy) : markLike(next, markLike(old, copy));
    }
  }
}

function mark(value: Value): Value {
  return isNull(value) || value instanceof Sensitive || value instanceof Unknown ? value : new Sensitive(value);
}

function markLike(source: Value | undefined, copy: Value): Value {
  if (source instanceof Sensitive) return mark(copy);
  if (Array.isArray(source) && Array.isArray(copy)) return copy.map((item, i) => markLike(source[i], item));
  if (!isMap(source) || !isMap(copy)) return copy;
  let marked = copy;
  for (const key of Object.keys(copy)) {
    const item = markLike(member(source, key), copy[key]!);
    if (item !== copy[key]) setMember((marked = { ...marked }), key, item);
  }
  return marked;
}

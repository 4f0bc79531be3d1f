import { append } from '../../model/collections.ts';
import { isMap, member, Unknown, unmarked, type Value } from '../../model/value.ts';
import type { Assessment } from '../assess.ts';
import { shortName } from '../spellings.ts';
import { unknownsOf } from './unknowns.ts';

/** Shorter values coincide. */
const MIN_LENGTH = 6;
/** With more candidates than this, naming them says nothing. */
const MAX_READS = 2;
const MAX_IN_MODULE = 10;

/** Finds likely sources where there is no configuration to follow: by the values that resources share, else by place. */
export function guesser(changes: readonly Assessment[]): (follower: Assessment) => Assessment[] {
  const producers = new Map<string, Assessment[]>();
  const named = new Map<string, Assessment[]>();
  for (const change of changes) {
    for (const { node, incidental } of change.findings) {
      const isProduced = node.after instanceof Unknown && (incidental || node.facts?.configurable === false);
      if (isProduced) for (const text of texts(node.before)) append(producers, text, change);
    }
    const { before } = change.subject.resource;
    for (const name of new Set(['id', 'arn', 'name'].flatMap((key) => texts(member(before, key)))))
      append(named, name, change);
  }
  const reads = changes.filter(({ subject }) => subject.resource.action === 'read');
  const managed = changes.filter(({ subject }) => subject.resource.mode === 'managed');
  const byModule = Map.groupBy(managed, ({ subject }) => subject.resource.module);

  return (follower) => {
    const { action, after, module, type } = follower.subject.resource;
    const lookUp = (index: typeof named, values: string[]) => {
      const owners = values.map((text) =>
        [...new Set(index.get(text)?.slice(0, MAX_IN_MODULE))].filter((owner) => owner !== follower),
      );
      return [...new Set(owners.filter((found) => found.length === 1).flat())];
    };
    if (action === 'read') {
      const byName = lookUp(
        named,
        texts(after).flatMap((text) => [text, shortName(text)]),
      );
      return byName.length > 0 ? byName : atMost(MAX_IN_MODULE, byModule.get(module) ?? []);
    }
    const unknowns = unknownsOf(follower).filter(({ facts }) => facts?.configurable !== false);
    const byValue = lookUp(
      producers,
      unknowns.flatMap(({ before }) => texts(before)),
    );
    if (byValue.length > 0 || unknowns.length === 0) return byValue;
    return atMost(MAX_READS, reads).filter(({ subject }) => type === 'output' || subject.resource.module === module);
  };
}

function atMost(count: number, candidates: Assessment[]): Assessment[] {
  return candidates.length <= count ? candidates : [];
}

function texts(marked: Value | undefined): string[] {
  const value = unmarked(marked);
  if (typeof value === 'string') return value.length >= MIN_LENGTH ? [value] : [];
  return Array.isArray(value) ? value.flatMap(texts) : isMap(value) ? Object.values(value).flatMap(texts) : [];
}

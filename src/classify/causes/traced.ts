import { parseModule, formatModule, withoutKeys } from '../../model/address.ts';
import type { Provenance, Reference } from '../../model/change-set.ts';
import { append } from '../../model/collections.ts';
import { equal } from '../../model/equal.ts';
import { member } from '../../model/value.ts';
import type { Assessment } from '../assess.ts';
import { unknownsOf } from './unknowns.ts';

export interface Trace {
  sources: Assessment[];
  /** There may be other sources. */
  open: boolean;
}

const LAST_KEY = /\[(\d+|"(?:[^"\\]|\\.)*")\]$/;

/** Follows the configuration's references to the changes that they name. */
export function tracer(changes: readonly Assessment[]): (follower: Assessment) => Trace {
  const exact = new Map<string, Assessment[]>();
  const blocks = new Set<string>();
  for (const change of changes) {
    const { address, module } = change.subject.resource;
    const modules = parseModule(module).map((_, depth, calls) => formatModule(calls.slice(0, depth + 1)));
    for (const name of [...modules, address]) {
      for (const key of new Set([name, name.replace(LAST_KEY, '')])) append(exact, key, change);
      blocks.add(withoutKeys(name));
    }
  }

  return (follower) => {
    const inputs = inputsOf(follower);
    const isRead = follower.subject.resource.action === 'read';
    const sources = new Set<Assessment>();
    let open = inputs.length === 0 || inputs.some(({ untraced }) => untraced);
    for (const reference of inputs.flatMap(({ references }) => references)) {
      const named = exact.get(reference.address);
      // Another instance changes, and the reference may not say which instance it means.
      open ||= !named && blocks.has(withoutKeys(reference.address));
      for (const source of named ?? [])
        if (source !== follower && (isRead || feeds(source, reference))) sources.add(source);
    }
    return { sources: [...sources], open };
  };
}

function inputsOf(follower: Assessment): Provenance[] {
  const { config, action, type } = follower.subject.resource;
  if (!config) return [];
  if (action === 'read' || type === 'output') return [config.dependencies()];
  return unknownsOf(follower)
    .map((node) => config.argument(node.names))
    .flatMap((inputs) => (typeof inputs === 'object' ? [inputs] : []));
}

function feeds({ subject: { resource } }: Assessment, { attribute }: Reference): boolean {
  const { action, before, after } = resource;
  return action !== 'update' || attribute === undefined || !equal(member(before, attribute), member(after, attribute));
}

import type { Classified } from '../classify/classify.ts';
import type { DiffNode } from '../diff/node.ts';
import type { Value } from '../model/value.ts';
import type { KnownSecrets } from './known-secrets.ts';

/** Bounds the search of a list for each of its changes. */
const MAX_ELEMENTS = 50;
const CONTEXT = 16;

/** A plan holds only the new value of a variable. What an unmarked copy of it replaces is the old secret. */
export function followRotations({ resources, drift, outputs }: Classified, secrets: KnownSecrets): void {
  for (const { findings } of [...resources, ...drift, ...outputs]) {
    for (const { node, incidental } of findings) {
      const { before } = node;
      if (typeof before !== 'string' || node.sensitive || incidental) continue;
      const after = node.role === 'element' && node.difference !== 'changed' ? successorOf(node) : node.after;
      if (typeof after !== 'string') continue;
      for (const counterpart of counterparts(before, after, secrets).concat(counterparts(after, before, secrets)))
        secrets.add(counterpart);
    }
  }
}

/** The element that was added in the place of a removed one. */
function successorOf(node: DiffNode): Value | undefined {
  const siblings = node.parent?.children ?? [];
  if (node.difference !== 'removed' || siblings.length > MAX_ELEMENTS) return undefined;
  return siblings.find(({ difference, step }) => difference === 'added' && step === node.step)?.after;
}

/** What stands in `other` where `text` has a secret, between the same few characters on each side. */
function counterparts(text: string, other: string, secrets: KnownSecrets): string[] {
  return secrets.find(text).flatMap(([start, end]) => {
    if (other.includes(text.slice(start, end))) return [];
    const [lead, trail] = [text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + 1)];
    const at = other.indexOf(lead);
    const from = at + lead.length;
    const to = trail ? other.indexOf(trail, from) : other.length;
    return at >= 0 && to > from ? [other.slice(from, to)] : [];
  });
}

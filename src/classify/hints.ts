import { hiddenParts } from '../diff/likeness.ts';
import type { DiffNode } from '../diff/node.ts';
import { cached } from '../model/collections.ts';
import { isNull, isZero, NotShown, Unknown } from '../model/value.ts';
import { isPermutation } from './match/sameness.ts';
import { isShortFor } from './spellings.ts';
import type { Subject } from './subject.ts';

const orderHints = new WeakMap<DiffNode, string>();

/** Empty unless the node lies in a list whose elements only changed places. */
function orderHint({ parent: list }: DiffNode): string {
  if (!list) return '';
  return cached(orderHints, list, () => {
    const hasOrder = Array.isArray(list.before) && list.before.length > 1;
    if (!hasOrder || list.difference === 'order' || !isPermutation(list)) return orderHint(list);
    return hiddenParts(list.before).length > 0
      ? 'What is shown only changed places, but the hidden attributes stay where they are. Plan JSON would show whether they differ.'
      : 'The list has the same elements in another order. That is noise only if the service ignores their order.';
  });
}

/** For a real change that looks like noise: why it may be, and what would settle it. Of a secret, it doesn't tell how
 * the two sides relate. */
export function hintFor(node: DiffNode, { origin, resource }: Subject, isSecret = false): string | undefined {
  const { before, after, facts } = node;
  if (node.difference === 'layout') {
    return 'Both sides parse to one value. That is noise only if whatever reads this string parses it too; a file, a secret or user data is stored byte for byte.';
  }
  if (after instanceof NotShown)
    return 'A text plan withholds this value. Plan JSON or the plan file would let plansift compare it.';
  if (after instanceof Unknown) {
    if (resource.config || !facts?.computed || !isNull(before)) return undefined;
    return "If the configuration doesn't set this, the provider is only filling it in. Plan JSON would show that.";
  }
  if (isSecret) return undefined;
  if (orderHint(node)) return orderHint(node);
  if (typeof before === 'string' && typeof after === 'string' && node.place.isSchemaValue)
    return spellingHint(before, after);
  if (node.role !== 'attribute') return undefined;

  if (isZero(before) && isZero(after))
    return 'Null and a zero value are the same only if the provider has no other default. Its documentation would settle that.';
  if (origin === 'plan' && isZero(before) && facts?.default === after) {
    return "The new value is the provider's default, so perhaps nobody asked for it. It is noise only if the cloud already has this setting: check there before you apply.";
  }
  if (origin === 'plan' && isNull(after)) {
    return 'The configuration leaves this out. If the server filled it in, the diff will return after an apply; if a person or another resource set it, the apply removes it.';
  }
  return undefined;
}

function spellingHint(before: string, after: string): string | undefined {
  if (before.toLowerCase() === after.toLowerCase())
    return 'Only the case differs. That is noise only if the service ignores case here.';
  if (before.replaceAll('\r\n', '\n') === after.replaceAll('\r\n', '\n'))
    return 'Only the line ends differ, CRLF against LF. The bytes still change.';
  if (before.trim() === after.trim())
    return 'Only the space at the ends differs. That is noise only if the service trims it.';
  return isShortFor(before, after)
    ? 'One side may be a short name for the other. Check that both name the same object.'
    : undefined;
}

import { isMap, unmarked, type Value } from '../model/value.ts';
import { fingerprint } from './likeness.ts';
import { Pairing } from './pairing.ts';

/** `shown-only`: unordered, and on the assumption that what a text plan hides of the elements is alike. */
export type Ordering = 'ordered' | 'unordered' | 'shown-only';

/** Indexes before and after; -1 on the side that lacks the element. */
type Pair = [number, number];

export interface Alignment {
  /** In reading order. */
  pairs: Pair[];
  /** Elements of an unordered list changed places. In an ordered list they count as removed and added. */
  reordered: boolean;
}

/**
 * Matches the elements of two lists by likeness rather than by index. A poor match can only make a change look larger:
 * each pair is still compared in full.
 */
export function align(
  before: readonly Value[],
  after: readonly Value[],
  ordering: Ordering,
  spell: (element: Value) => string | undefined,
): Alignment {
  if (before.length === 1 && after.length === 1 && isMap(unmarked(before[0])) && isMap(unmarked(after[0]))) {
    return { pairs: [[0, 0]], reordered: false };
  }
  if (before.length === 0 || after.length === 0) {
    return { pairs: [...before.map((_, i): Pair => [i, -1]), ...after.map((_, j): Pair => [-1, j])], reordered: false };
  }
  const pairing = new Pairing(before, after);
  if (ordering !== 'shown-only') pairing.byHiddenParts();
  const pinned = pairing.partner.slice();
  pairing.inPlace();
  pairing.byUniqueName();
  if (!pairing.leavesOnlyOtherNumbers()) {
    pairing.byKey(fingerprint);
    pairing.byKey(spell);
    pairing.byContainment();
    pairing.byLikeness();
  }

  const inOrder = longestRun(pairing.partner, pinned);
  let moved = false;
  for (let j = 0, next = 0; j < after.length; j++) {
    if (j === inOrder[next]) next++;
    else if (pairing.partner[j]! >= 0 && ordering === 'ordered') pairing.unpair(j);
    else moved ||= pairing.partner[j]! >= 0;
  }
  return { pairs: interleave(pairing, inOrder), reordered: moved };
}

/** The most pairs that keep their order, as indexes after. It includes the pinned ones, which are in order. */
function longestRun(partner: readonly number[], pinned: readonly number[]): number[] {
  const ceiling = partner.slice();
  for (let j = partner.length - 1, next = 2 ** 31 - 1; j >= 0; j--)
    ceiling[j] = next = pinned[j]! >= 0 ? pinned[j]! : next;

  const tails: number[] = [];
  const previous = partner.slice();
  let floor = 0;
  partner.forEach((i, j) => {
    if (i < floor || i > ceiling[j]!) return;
    if (pinned[j]! >= 0) floor = i;
    let low = 0;
    let high = tails.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (partner[tails[middle]!]! < i) low = middle + 1;
      else high = middle;
    }
    previous[j] = low > 0 ? tails[low - 1]! : -1;
    tails[low] = j;
  });

  const run: number[] = [];
  for (let j = tails.at(-1) ?? -1; j >= 0; j = previous[j]!) run.push(j);
  return run.reverse();
}

/** Follows the after side, with each removed element at its old place and ahead of what was added there. */
function interleave(pairing: Pairing, inOrder: readonly number[]): Pair[] {
  const pairs: Pair[] = [];
  let i = 0;
  let j = 0;
  for (let next = 0; next <= inOrder.length; next++) {
    const anchor = inOrder[next] ?? pairing.after.length;
    const stop = next < inOrder.length ? pairing.partner[anchor]! : pairing.before.length;
    for (; i < stop; i++) if (!pairing.isTaken(i)) pairs.push([i, -1]);
    for (; j <= anchor && j < pairing.after.length; j++) pairs.push([pairing.partner[j]!, j]);
  }
  return pairs;
}

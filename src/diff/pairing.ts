import { append } from '../model/collections.ts';
import { equal } from '../model/equal.ts';
import { isMap, Printed, unmarked, type NotShown, type Value } from '../model/value.ts';
import { hiddenParts, identityOf, likeness, wordsOf } from './likeness.ts';

const MIN_LIKENESS = 0.3;
/** Bounds on the comparisons made for one element, which keep the cost linear. */
const MAX_CANDIDATES = 24;
const MAX_TEXT_COMPARISONS = 2500;

type Leftovers = Record<'before' | 'after', readonly number[]>;
const NONE: Leftovers = { before: [], after: [] };

/** Which element before is which element after. Each pass takes the elements that earlier passes left. */
export class Pairing {
  readonly before: readonly Value[];
  readonly after: readonly Value[];
  /** For each index after, the index before, or -1. */
  readonly partner: number[];
  private readonly taken: boolean[];
  private paired = 0;

  constructor(before: readonly Value[], after: readonly Value[]) {
    this.before = before;
    this.after = after;
    this.partner = after.map(() => -1);
    this.taken = before.map(() => false);
  }

  pair(i: number, j: number): void {
    this.partner[j] = i;
    this.taken[i] = true;
    this.paired += 1;
  }

  unpair(j: number): void {
    this.taken[this.partner[j]!] = false;
    this.paired -= 1;
    this.partner[j] = -1;
  }

  isTaken(i: number): boolean {
    return this.taken[i] === true;
  }

  /** The indexes still unpaired on each side. None, if either side has none. */
  private leftovers(): Leftovers {
    if (this.paired === this.before.length || this.paired === this.after.length) return NONE;
    const before: number[] = [];
    const after: number[] = [];
    for (let i = 0; i < this.taken.length; i++) if (!this.taken[i]) before.push(i);
    for (let j = 0; j < this.partner.length; j++) if (this.partner[j] === -1) after.push(j);
    return { before, after };
  }

  /** What a text plan hides stays in its place, so elements that share a hidden part are one element. */
  byHiddenParts(): void {
    if (hiddenParts(this.after as Value[]).length === 0) return;
    const owners = new Map<NotShown, number>();
    this.before.forEach((item, i) => hiddenParts(item).forEach((part) => owners.set(part, i)));
    this.after.forEach((item, j) => {
      const shared = hiddenParts(item).find((part) => owners.has(part));
      if (shared && !this.isTaken(owners.get(shared)!)) this.pair(owners.get(shared)!, j);
    });
  }

  /** Most lists keep most elements in place, and those need no fingerprint. */
  inPlace(): void {
    this.after.forEach((item, j) => {
      if (this.partner[j] === -1 && this.taken[j] === false && equal(this.before[j], item)) this.pair(j, j);
    });
  }

  /** Objects whose name no other object on their side has. */
  byUniqueName(): void {
    const { before, after } = this.leftovers();
    if (!after.some((j) => isMap(this.after[j]))) return;
    const old = uniqueNames(before, this.before);
    uniqueNames(after, this.after).forEach((j, name) => {
      const i = old.get(name) ?? AMBIGUOUS;
      if (i !== AMBIGUOUS && j !== AMBIGUOUS) this.pair(i, j);
    });
  }

  byKey(keyOf: (value: Value) => string | undefined): void {
    const { before, after } = this.leftovers();
    if (after.length === 0) return;
    const waiting = Map.groupBy(before.toReversed(), (i) => keyOf(this.before[i]!));
    waiting.delete(undefined);
    for (const j of after) {
      const i = waiting.get(keyOf(this.after[j]!))?.pop();
      if (i !== undefined) this.pair(i, j);
    }
  }

  /** One string inside another is often a name and its longer form. */
  byContainment(): void {
    const { before, after } = this.leftovers();
    if (before.length * after.length > MAX_TEXT_COMPARISONS) return;
    for (const j of after) {
      const text = lowerText(this.after[j]);
      const i = before.find((index) => !this.isTaken(index) && overlaps(lowerText(this.before[index]), text));
      if (i !== undefined) this.pair(i, j);
    }
  }

  /** Objects, lists and documents, best match first. Candidates come from the rarest words. */
  byLikeness(): void {
    const { before, after } = this.leftovers();
    if (after.length === 0 || this.areStrangers(before, after)) return;
    const words = new Map(before.filter((i) => isCompound(this.before[i])).map((i) => [i, wordsOf(this.before[i])]));
    if (words.size === 0) return;
    const holders = new Map<string, number[]>();
    for (const [i, own] of words) for (const word of own) append(holders, word, i);

    const matches: { i: number; j: number; score: number }[] = [];
    for (const j of after.filter((index) => isCompound(this.after[index]))) {
      const own = wordsOf(this.after[j]);
      for (const i of candidates(own, holders)) {
        const kinship = kinshipOf(this.before[i], this.after[j]);
        const score = likeness(words.get(i)!, own) + kinship;
        if (score >= MIN_LIKENESS) matches.push({ i, j, score });
      }
    }
    matches.sort((a, b) => b.score - a.score || Math.abs(a.i - a.j) - Math.abs(b.i - b.j));
    for (const { i, j } of matches) if (!this.isTaken(i) && this.partner[j] === -1) this.pair(i, j);
  }

  /** What is left goes by numbers, such as ports, and they differ. Unlike names, those have no other spelling. */
  leavesOnlyOtherNumbers(): boolean {
    const { before, after } = this.leftovers();
    const isNumbered = (value: Value | undefined) => /=[1-9]\d*$/.test(identityOf(value) ?? '');
    return (
      after.every((j) => isNumbered(this.after[j])) &&
      before.every((i) => isNumbered(this.before[i])) &&
      this.areStrangers(before, after)
    );
  }

  /** Each has a name, and no name is on both sides. */
  private areStrangers(before: readonly number[], after: readonly number[]): boolean {
    const names = new Set(before.map((i) => identityOf(unmarked(this.before[i]))));
    return (
      !names.has(undefined) &&
      after.every((j) => {
        const name = identityOf(unmarked(this.after[j]));
        return name !== undefined && !names.has(name);
      })
    );
  }
}

const AMBIGUOUS = -1;

/** The index of the one element with each name. */
function uniqueNames(indexes: readonly number[], list: readonly Value[]): Map<string, number> {
  const named = new Map<string, number>();
  for (const index of indexes) {
    const name = identityOf(list[index]);
    if (name !== undefined) named.set(name, named.has(name) ? AMBIGUOUS : index);
  }
  return named;
}

function candidates(words: Set<string>, holders: Map<string, number[]>): Set<number> {
  const found = new Set<number>();
  const lists = [...words].map((word) => holders.get(word) ?? []).sort((a, b) => a.length - b.length);
  for (const list of lists) {
    for (const i of list) if (found.add(i).size >= MAX_CANDIDATES) return found;
  }
  return found;
}

/** Objects of one name belong together, and objects of two names don't. */
function kinshipOf(a: Value | undefined, b: Value | undefined): number {
  const [first, second] = [identityOf(unmarked(a)), identityOf(unmarked(b))];
  if (first === undefined || second === undefined) return 0;
  return first === second ? MIN_LIKENESS : -1;
}

function isCompound(marked: Value | undefined): boolean {
  const value = unmarked(marked);
  return (
    isMap(value) ||
    Array.isArray(value) ||
    value instanceof Printed ||
    (typeof value === 'string' && /^[[{]|\n|: /.test(value))
  );
}

function lowerText(value: Value | undefined): string {
  const text = unmarked(value);
  return typeof text === 'string' ? text.toLowerCase() : '';
}

function overlaps(a: string, b: string): boolean {
  return a.length > 2 && b.length > 2 && (a.includes(b) || b.includes(a));
}

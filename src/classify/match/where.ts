import { openJson } from '../../diff/document.ts';
import { enclosingObject, type DiffNode } from '../../diff/node.ts';
import type { Test, Where } from '../../knowledge/known-issue.ts';
import { memoized } from '../../model/collections.ts';
import { equal } from '../../model/equal.ts';
import { member, unmarked, type Value } from '../../model/value.ts';
import { mayHide } from '../scope.ts';
import type { Subject } from '../subject.ts';
import { fitsGlob } from './glob.ts';
import { passes, type Captures } from './value-test.ts';

interface Sides {
  before: Value | undefined;
  after: Value | undefined;
}

const HIDDEN = Symbol('hidden');
type Found = Value | undefined | typeof HIDDEN;

const routeOf = memoized((at: string) => {
  const steps = at.split('/');
  return { levelsUp: steps.length - 1, names: steps.at(-1)!.split('.') };
});

/** Whether a test of some other value holds, seen from `node`. */
export function holds(where: Where, node: DiffNode, subject: Subject, captures: Captures): boolean {
  const { levelsUp, names } = routeOf(where.at);
  return startingPoints(where, levelsUp, node, subject).some((start) => {
    const found = [valuesAt(start.before, names), valuesAt(start.after, names)];
    const isHidden = found.every((side) => side.every((value) => value === HIDDEN));
    // What one side shows isn't hidden on the other: it is absent there.
    const [before = [], after = []] = found.map((side) =>
      !isHidden && side.every((value) => value === HIDDEN) ? [undefined] : side,
    );
    // What a text plan hides is unchanged.
    if (where.changed !== undefined && where.changed === sameValues(before, after)) return false;
    if (isHidden && where.orHidden) return true;
    return somePasses(before, where.before, captures) && somePasses(after, where.after, captures);
  });
}

/** A list passes a test of a single value where one of its elements does. */
function somePasses(found: Found[], test: Test | undefined, captures: Captures): boolean {
  if (test === undefined) return true;
  const isOfLists =
    typeof test === 'object' && !Array.isArray(test) && (test.is ?? test.not ?? test.some ?? test.every) !== undefined;
  return (isOfLists ? found : found.flat()).some((value) => value !== HIDDEN && passes(test, value, captures));
}

function startingPoints(where: Where, levelsUp: number, node: DiffNode, subject: Subject): readonly Sides[] {
  const types = where.in;
  if (types) {
    const fitting = [...subject.neighbours].filter(([type]) => types.some((glob) => fitsGlob(glob, type)));
    return fitting.flatMap(([, resources]) => resources).filter((resource) => resource !== subject.resource);
  }
  let object = where.at.startsWith('/') ? undefined : enclosingObject(node);
  for (let level = 0; level < levelsUp && object; level++) object = enclosingObject(object);
  return [object ?? subject.resource];
}

/** The values at a path, through every element of the lists on the way.  */
function valuesAt(marked: Value | undefined, names: readonly string[], depth = 0): Found[] {
  const name = names[depth];
  const plain = unmarked(marked);
  if (name === undefined) return [plain];
  const value = openJson(plain)?.content ?? plain;
  if (Array.isArray(value) && value.length > 0) return value.flatMap((item) => valuesAt(item, names, depth));
  return mayHide(value, name) ? [HIDDEN] : valuesAt(member(value, name), names, depth + 1);
}

function sameValues(before: Found[], after: Found[]): boolean {
  return (
    before.length === after.length &&
    before.every((old, i) => {
      const next = after[i];
      return old === HIDDEN || next === HIDDEN ? old === next : equal(old ?? null, next ?? null);
    })
  );
}

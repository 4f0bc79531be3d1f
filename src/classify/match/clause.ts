import type { DiffNode } from '../../diff/node.ts';
import type { Place } from '../../diff/place.ts';
import type { Clause } from '../../knowledge/known-issue.ts';
import { memoized } from '../../model/collections.ts';
import { isNull, Unknown } from '../../model/value.ts';
import { compareVersions } from '../../model/version.ts';
import { loneParts, scalarText } from '../scope.ts';
import type { Subject } from '../subject.ts';
import { fitsGlob, spanOf } from './glob.ts';
import { areSame, isAboutOrder } from './sameness.ts';
import { passes, type Captures } from './value-test.ts';
import { holds } from './where.ts';

const namesIn = memoized((path: string) => path.split('.'));

export function patternOf(clause: Clause): readonly string[] {
  const { path = [] } = clause;
  return typeof path === 'string' ? namesIn(path) : path;
}

export function isAtPath(clause: Clause, { names }: Place): boolean {
  return clause.path !== undefined && spanOf(patternOf(clause), names) === names.length;
}

/** The place is at the clause's path, below it or on the way to it. */
export function crossesPath(clause: Clause, { names }: Place): boolean {
  if (clause.path === undefined) return false;
  const pattern = patternOf(clause);
  return fitsGlob(pattern[0]!, names[0] ?? '') && (spanOf(pattern, names) >= 0 || isOnTheWay(pattern, names));
}

function isOnTheWay(pattern: readonly string[], names: readonly string[]): boolean {
  return names.every((name, depth) => fitsGlob(pattern[depth] ?? '', name));
}

/** It tests the values, and not only where they are. */
export function isSpecific({ before, after, same, synonyms, change }: Clause): boolean {
  return (before ?? after ?? same ?? synonyms) !== undefined || change === 'reordered';
}

/** Whether a clause holds of exactly this difference, which is at its path. Only so can it make the difference noise. */
export function matchesExactly(clause: Clause, node: DiffNode, subject: Subject): boolean {
  return isAboutOrder(clause) === (node.difference === 'order') && holdsOf(clause, node, subject);
}

/** Whether a clause holds of this difference, of something that contains it, or of something in it. */
export function matchesAround(clause: Clause, node: DiffNode, subject: Subject): boolean {
  const span = spanOf(patternOf(clause), node.names);
  if (span < 0) return matchesWithin(clause, node, subject);
  for (let at: DiffNode | undefined = node; at && at.names.length >= span; at = at.parent) {
    if (at.names.length === span && holdsOf(clause, at, subject)) return true;
  }
  return false;
}

function matchesWithin(clause: Clause, node: DiffNode, subject: Subject): boolean {
  if (!isOnTheWay(patternOf(clause), node.names)) return false;
  return loneParts(node).some((part) =>
    isAtPath(clause, part.place) ? holdsOf(clause, part, subject) : matchesWithin(clause, part, subject),
  );
}

export function holdsOf(clause: Clause, node: DiffNode, subject: Subject): boolean {
  if (!isKind(clause, node) || !areSame(clause, node)) return false;
  const captures: Captures = new Map<string, string>();
  const before = scalarText(node.before);
  const after = scalarText(node.after);
  if (before) captures.set('before', before);
  if (after) captures.set('after', after);
  if (!passes(clause.before, node.before, captures) || !passes(clause.after, node.after, captures)) return false;
  return holdsElsewhere(clause, node, subject, captures);
}

export function holdsElsewhere(
  clause: Clause,
  node: DiffNode,
  subject: Subject,
  captures: Captures = new Map(),
): boolean {
  return (clause.where ?? []).every((where) => holds(where, node, subject, captures));
}

function isKind({ change }: Clause, node: DiffNode): boolean {
  const { before, after } = node;
  switch (change) {
    case undefined:
    case 'reordered':
      return true;
    case 'added':
      return !isNull(after) && (isNull(before) || before === '');
    case 'removed':
      return !isNull(before) && (isNull(after) || after === '');
    case 'changed':
      return !isNull(before) && !isNull(after) && before !== '' && after !== '' && !(after instanceof Unknown);
    case 'grows':
      return growthOf(node) > 0;
    case 'shrinks':
      return growthOf(node) < 0;
    case 'unconfigured':
      return false;
  }
}

function growthOf(node: DiffNode): number {
  const [before, after] = [scalarText(node.before), scalarText(node.after)];
  if (!before || !after) return 0;
  return node.place.name.includes('version') ? compareVersions(after, before) : Number(after) - Number(before);
}

import type { Check, Test } from '../../knowledge/known-issue.ts';
import { memoized } from '../../model/collections.ts';
import {
  isEmpty,
  isMap,
  isNull,
  isZero,
  member,
  NotShown,
  REST,
  Unknown,
  unmarked,
  type Value,
} from '../../model/value.ts';
import { mayHide, scalarText } from '../scope.ts';

/** Texts that earlier tests of a clause captured, by name. Tests add to it. */
export type Captures = Map<string, string>;

const KINDS: Record<NonNullable<Check['is']>, (value: Value | undefined) => boolean> = {
  null: isNull,
  empty: isEmpty,
  zero: isZero,
  set: (value) => !isZero(value),
  unknown: (value) => value instanceof Unknown,
};

export function passes(test: Test | undefined, marked: Value | undefined, captures: Captures): boolean {
  if (test === undefined) return true;
  const value = unmarked(marked);
  if (Array.isArray(test)) return test.some((literal) => passes(literal, value, captures));
  if (typeof test !== 'object') return scalarText(value) === String(test);
  if (test.is !== undefined && !KINDS[test.is](value)) return false;
  if (test.matches !== undefined && !matches(test.matches, scalarText(value), captures)) return false;
  // What isn't shown may be anything, so it isn't known to be "not" something.
  if (test.not !== undefined && (value instanceof NotShown || passes(test.not, value, captures))) return false;

  const elements = Array.isArray(value) ? value : isNull(value) ? [] : [value];
  if (test.some !== undefined && !elements.some((item) => passes(test.some, item, captures))) return false;
  if (test.every !== undefined && !elements.every((item) => passes(test.every, item, captures))) return false;
  if (test.has && !hasMembers(test.has, value, captures)) return false;
  return !test.only || hasOnly(test.only, value, captures);
}

function hasMembers(tests: Record<string, Test>, value: Value | undefined, captures: Captures): boolean {
  return (
    isMap(value) &&
    Object.entries(tests).every(([name, test]) => !mayHide(value, name) && passes(test, member(value, name), captures))
  );
}

/** In a block that is added or removed whole, a text plan hides only empty strings. */
function hasOnly(tests: Record<string, Test>, value: Value | undefined, captures: Captures): boolean {
  if (!isMap(value)) return false;
  const { [REST]: _, ...shown } = value;
  const others = Object.keys(shown).filter((name) => !Object.hasOwn(tests, name));
  return hasMembers(tests, shown, captures) && others.every((name) => isZero(unmarked(member(value, name))));
}

const compiled = memoized((source: string) => new RegExp(source));

function matches(source: string, text: string | undefined, captures: Captures): boolean {
  if (text === undefined) return false;
  // The commonest use of a captured text needs no pattern compiled for each value.
  const whole = source.startsWith('^{{') && /^\^\{\{(\w+)\}\}\$$/.exec(source);
  if (whole) return captures.get(whole[1]!) === text;
  const pattern = source.includes('{{') ? new RegExp(fill(source, captures)) : compiled(source);
  const match = pattern.exec(text);
  for (const name in match?.groups) if (match.groups[name] !== undefined) captures.set(name, match.groups[name]);
  return match !== null;
}

/** A name that nothing captured matches nothing. */
function fill(source: string, captures: Captures): string {
  return source.replaceAll(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const text = captures.get(name);
    return text === undefined ? '(?!)' : RegExp.escape(text);
  });
}

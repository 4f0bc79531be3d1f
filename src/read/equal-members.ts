import { equal } from '../model/equal.ts';
import { isMap, type Value } from '../model/value.ts';

/** V8 keeps one copy of a parsed string up to this long. */
const SHORT_STRING = 10;

/** Gives `after` the very members of `before` that it repeats. Less is kept, and later stages compare them at once. */
export function shareEqualMembers(before: Value | undefined, after: Value | undefined): void {
  if (!isMap(before) || !isMap(after)) return;
  for (const key in after) {
    const value = after[key];
    const takesRoom = typeof value === 'string' ? value.length > SHORT_STRING : typeof value === 'object' && value;
    if (takesRoom && key !== '__proto__' && equal(before[key], value)) after[key] = before[key]!;
  }
}

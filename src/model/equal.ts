import { ExactNumber, isMap, REST, Sensitive, Unknown, type Value, type ValueMap } from './value.ts';

/** Whether two values are certainly the same, sensitive marks included. A null member equals no absent one. */
export function equal(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return !(a instanceof Unknown);
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => equal(item, b[i]));
  if (isMap(a)) return isMap(b) && equalMaps(a, b);
  if (a instanceof Sensitive) return b instanceof Sensitive && equal(a.value, b.value);
  return a instanceof ExactNumber && b instanceof ExactNumber && a.digits === b.digits;
}

function equalMaps(a: ValueMap, b: ValueMap): boolean {
  if (a[REST] !== b[REST]) return false;
  let count = 0;
  for (const key in a) {
    if (!Object.hasOwn(b, key) || !equal(a[key], b[key])) return false;
    count++;
  }
  return count === Object.keys(b).length;
}

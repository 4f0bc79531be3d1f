import { ExactNumber, isMap, REST, Sensitive, sizeOf, Unknown, type Value, type ValueMap } from './value.ts';

/** Whether two values are certainly the same, sensitive marks included. A null member equals no absent one. */
export function equal(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return !(a instanceof Unknown);
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) return Array.isArray(b) && equalLists(a, b);
  if (isMap(a)) return isMap(b) && equalMaps(a, b);
  if (a instanceof Sensitive) return b instanceof Sensitive && equal(a.value, b.value);
  return a instanceof ExactNumber && b instanceof ExactNumber && a.digits === b.digits;
}

function equalLists(a: Value[], b: Value[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (!equal(a[i], b[i])) return false;
  return true;
}

function equalMaps(a: ValueMap, b: ValueMap): boolean {
  let count = 0;
  for (const key in a) {
    const inA = a[key];
    const inB = b[key];
    if (!equal(inA, inB) || (key === '__proto__' && !Object.hasOwn(b, key))) return false;
    count++;
  }
  return count === sizeOf(b) && a[REST] === b[REST];
}

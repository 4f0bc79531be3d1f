import type { Edit } from '../model/facts.ts';
import { isNull, isZero, unmarked, type Value } from '../model/value.ts';

/** The kind of edit that an attribute's whole value went through, as `replaceWhen` counts them. `false` is unset. */
export function editBetween(markedBefore: Value | undefined, markedAfter: Value | undefined): Edit {
  const [before, after] = [unmarked(markedBefore), unmarked(markedAfter)];
  if (isNull(before) || (isZero(before) && !isNull(after))) return 'set';
  if (isNull(after) || isZero(after)) return 'unset';
  if (exceeds(after, before)) return 'grows';
  return exceeds(before, after) ? 'shrinks' : 'changed';
}

/** A larger number, a list with all the other's elements and more, or an IPv4 range around the other. */
function exceeds(outer: Value, inner: Value): boolean {
  if (typeof outer === 'number' && typeof inner === 'number') return outer > inner;
  if (Array.isArray(outer) && Array.isArray(inner)) {
    const elements = new Set(outer.map((element) => JSON.stringify(element)));
    return outer.length > inner.length && inner.every((element) => elements.has(JSON.stringify(element)));
  }
  const [outerBits, innerBits] = [networkBits(outer), networkBits(inner)];
  return (
    outerBits !== undefined && innerBits !== undefined && innerBits !== outerBits && innerBits.startsWith(outerBits)
  );
}

function networkBits(value: Value): string | undefined {
  const [, address, length] = (typeof value === 'string' && /^(\d+(?:\.\d+){3})\/(\d+)$/.exec(value)) || [];
  const octets = address?.split('.').map((octet) => Number(octet).toString(2).padStart(8, '0'));
  return octets?.join('').slice(0, Number(length));
}

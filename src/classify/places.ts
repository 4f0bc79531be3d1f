import type { Place } from '../diff/place.ts';
import { memoized } from '../model/collections.ts';
import type { Value } from '../model/value.ts';

/** A provider's attribute with such a name, or an element of one. */
export function isAttribute(place: Place, name: RegExp): boolean {
  return place.isSchemaValue && name.test(place.name);
}

/** Such an attribute, written `type.block.attribute`, or an element of one. */
export function isAt(place: Place, pattern: Pattern): boolean {
  return place.isSchemaValue && pattern.test(place.dotted);
}

export type Pattern = Pick<RegExp, 'test'>;

const PROVIDER = /^(?:aws|azurerm|google|kubernetes)_/;
const SIGNS: Record<string, string> = { '.': String.raw`\.`, '*': '[^.]*', '.**': String.raw`(?:\.[^.]*)*` };

/**
 * Matches the whole of any one pattern. A pattern is a regular expression in which a dot is a dot, `*` is part of a
 * name, and `.**` is any number of further names.
 */
export function anyOf(...patterns: string[]): Pattern {
  // Compiling a long pattern takes a millisecond, so only the part that an input can need is ever compiled.
  const compiled = memoized((provider: string) => compile(patterns, provider));
  return { test: (text) => compiled(PROVIDER.exec(text)?.[0] ?? '').test(text) };
}

function compile(patterns: readonly string[], provider: string): RegExp {
  const relevant = patterns.filter((pattern) => (PROVIDER.exec(pattern)?.[0] ?? provider) === provider);
  const source = relevant.join('|').replaceAll(/\.\*\*|[.*]/g, (sign) => SIGNS[sign] ?? sign);
  return new RegExp(relevant.length > 0 ? `^(?:${source})$` : '(?!)');
}

/** Turns a table of patterns and their values round. */
export function placesByValue(table: Record<string, Value>): ReadonlyMap<Value | undefined, Pattern> {
  const groups = Map.groupBy(Object.keys(table), (pattern) => table[pattern]);
  return new Map(Array.from(groups, ([value, patterns]) => [value, anyOf(...patterns)]));
}

import { exactNumber } from '../model/json.ts';
import { ExactNumber, isEmpty, isMap, unmarked, type Value } from '../model/value.ts';

const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
const BOOLEANS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

/** A number or a boolean that was stored as a string gets the type of its counterpart. */
export function typedLike(value: Value, counterpart: Value | undefined): Value {
  if (typeof value !== 'string') return value;
  if (typeof counterpart === 'boolean') return BOOLEANS.get(value) ?? value;
  const isNumber = typeof counterpart === 'number' || counterpart instanceof ExactNumber;
  return isNumber && NUMBER.test(value) ? exactNumber(value) : value;
}

/** The same for a value and its untyped twin: it ignores types, empty members and order. */
export function spelling(marked: Value): string {
  const value = unmarked(marked);
  if (Array.isArray(value)) return `[${value.map(spelling).sort().join()}]`;
  if (value instanceof ExactNumber) return `"${value.digits}"`;
  if (!isMap(value)) return typeof value === 'object' ? 'null' : JSON.stringify(String(value));
  const members = Object.entries(value).filter(([, inner]) => !isEmpty(unmarked(inner)));
  return `{${members
    .map(([name, inner]) => `${JSON.stringify(name)}:${spelling(inner)}`)
    .sort()
    .join()}}`;
}

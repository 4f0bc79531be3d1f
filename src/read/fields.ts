import { isMap, member, type Value, type ValueMap } from '../model/value.ts';

// Inputs are untrusted and vary by release, so a field of another type reads as a missing one.

/** To read the fields that a format names, none of which an object inherits. */
export function fieldsOf(value: Value | undefined): ValueMap {
  return isMap(value) ? value : {};
}

export function asText(field: Value | undefined): string | undefined {
  return typeof field === 'string' ? field : undefined;
}

export function textAt(value: Value | undefined, key: string): string | undefined {
  return asText(member(value, key));
}

export function listAt(value: Value | undefined, key: string): Value[] {
  const field = member(value, key);
  return Array.isArray(field) ? field : [];
}

export function textsAt(value: Value | undefined, key: string): string[] {
  return listAt(value, key).filter((element) => typeof element === 'string');
}

export function entriesAt(value: Value | undefined, key: string): [string, Value][] {
  const field = member(value, key);
  return isMap(field) ? Object.entries(field) : [];
}

export function valueAt(value: Value | undefined, ...keys: string[]): Value | undefined {
  return keys.reduce(member, value);
}

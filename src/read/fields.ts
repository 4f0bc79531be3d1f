import { isMap, member, type Value } from '../model/value.ts';

// Inputs are untrusted and vary by release, so a field of another type reads as a missing one.

export function textAt(value: Value | undefined, key: string): string | undefined {
  const field = member(value, key);
  return typeof field === 'string' ? field : undefined;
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

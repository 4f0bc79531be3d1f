import { ExtData } from '@msgpack/msgpack';

/** A value as it crosses the wire, where an unknown is a msgpack extension. */
export type Data = null | boolean | number | string | ExtData | Data[] | DataMap;

export interface DataMap {
  [name: string]: Data;
}

export function isUnknown(value: Data): value is ExtData {
  return value instanceof ExtData;
}

export function isDataMap(value: Data | undefined): value is DataMap {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isUnknown(value);
}

export function isBlank(value: Data): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isDataMap(value) ? Object.keys(value).length === 0 : !value;
}

export function startsWith(path: readonly string[], prefix: readonly string[]): boolean {
  return prefix.every((name, depth) => name === path[depth]);
}

/** One is, or lies in, the other. */
export function overlap(a: readonly string[], b: readonly string[]): boolean {
  return startsWith(a, b) || startsWith(b, a);
}

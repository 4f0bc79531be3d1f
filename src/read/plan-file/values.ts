import { Decoder } from '@msgpack/msgpack';
import { LIMITS } from '../../model/input.ts';
import { exactNumber, parseJson } from '../../model/json.ts';
import { member, setMember, UNKNOWN, type Value, type ValueMap } from '../../model/value.ts';
import { tooDeep } from '../refusals.ts';
import { typedLike } from '../untyped.ts';
import type { Message } from './message.ts';
import { VALUE } from './schema.ts';

/** The library refuses these keys, so they pass through behind a character that UTF-8 can't spell. */
const RESERVED = ['__proto__', 'constructor', 'prototype'];
const ESCAPE = '\ud800';

const utf8 = new TextDecoder();
const decoder = new Decoder({
  useBigInt64: true,
  keyDecoder: {
    canBeCached: (length) => RESERVED.some((key) => key.length === length),
    decode(bytes, offset, length) {
      const key = utf8.decode(bytes.subarray(offset, offset + length));
      return RESERVED.includes(key) ? ESCAPE + key : key;
    },
  },
});

function unescaped(key: string): string {
  return key[0] === ESCAPE ? key.slice(1) : key;
}

/**
 * The values of one change. A number that doesn't fit a double is stored as a string, and only a dynamic value comes
 * with its type. Elsewhere both sides have the same type, so a number on one side tells what the other is.
 */
export function readValues(values: readonly Message[]): Value[] {
  const decoded = values.map((value) => {
    const [bytes] = value.allBytes(VALUE.msgpack);
    return bytes ? decoder.decode(bytes) : null;
  });
  return decoded.map((side, index) => convert(side, { other: decoded[1 - index] }, 0));
}

export function readValue(value: Message): Value {
  return readValues([value])[0] ?? null;
}

/** What tells a number from a string: the value's type, or the same place on the other side. */
interface Hint {
  type?: Value;
  other?: unknown;
}

function convert(raw: unknown, { type, other }: Hint, depth: number): Value {
  if (depth > LIMITS.nesting) throw tooDeep();
  if (typeof raw === 'string') {
    return type === 'number' || typeof other === 'number' || typeof other === 'bigint' ? typedLike(raw, 0) : raw;
  }
  if (typeof raw === 'bigint') return exactNumber(String(raw));
  if (raw === null || typeof raw === 'number' || typeof raw === 'boolean') return raw;
  const hintAt = (key: string | number): Hint => ({
    type: typeAt(type, key),
    other: isContainer(other) ? other[key] : undefined,
  });
  if (Array.isArray(raw)) {
    const [first, second] = raw as unknown[];
    if (first instanceof Uint8Array) return convert(second, { type: parseJson(utf8.decode(first)) }, depth + 1);
    return raw.map((element, index) => convert(element, hintAt(index), depth + 1));
  }
  // What is left beside maps is an extension, and Terraform has those for unknown values only.
  if (!isContainer(raw)) return UNKNOWN;
  const map: ValueMap = {};
  for (const key in raw) setMember(map, unescaped(key), convert(raw[key], hintAt(key), depth + 1));
  return map;
}

function isContainer(raw: unknown): raw is Record<string | number, unknown> {
  return (
    Array.isArray(raw) || (typeof raw === 'object' && raw !== null && Object.getPrototypeOf(raw) === Object.prototype)
  );
}

/** A type is `"number"`, `["list", T]`, `["object", {name: T}]`, `["tuple", [T]]` and so on. */
function typeAt(type: Value | undefined, key: string | number): Value | undefined {
  if (!Array.isArray(type)) return undefined;
  const [kind, inner] = type;
  if (kind === 'object') return member(inner, unescaped(String(key)));
  return kind === 'tuple' && Array.isArray(inner) ? inner[Number(key)] : inner;
}

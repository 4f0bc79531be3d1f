import { LIMITS } from '../../model/input.ts';
import { tooDeep } from '../refusals.ts';

/** What one pass learns of a JSON document, so that its parts can be parsed one by one, or not at all. */
export interface Outline {
  /** Where each large object or list near the top ends, by where it starts. */
  ends: Map<number, number>;
  /** Some number may be too long for a double. */
  longNumbers: boolean;
}

export class MalformedJson extends Error {
  constructor(readonly offset: number) {
    super('Malformed JSON');
  }
}

export const OPEN_OBJECT = 0x7b;
export const OPEN_LIST = 0x5b;
export const COMMA = 0x2c;
/** From an opening bracket of either kind to its closing one. */
export const TO_CLOSING = 2;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COLON = 0x3a;
const MINUS = 0x2d;
const ZERO = 0x30;

const OUTLINED_SIZE = 1024;
const OUTLINED_DEPTH = 12;
const SAFE_DIGITS = 15;

const IS_PLAIN = table(/[^\0-\x1f"\\]/); // oxlint-disable-line no-control-regex
const IS_ESCAPE = table(/["\\/bfnrt]/);
const IS_HEX = table(/[\da-fA-F]/);
const IS_DIGIT = table(/\d/);
const IS_SPACE = table(/[ \t\r\n]/);

/** Checks the value at `start` against JSON's grammar and returns its end. It builds nothing and doesn't recurse. */
export function skipValue(bytes: Uint8Array, start: number, outline?: Outline): number {
  const open: number[] = [];
  let at = start;
  for (;;) {
    const first = bytes[at];
    if (first === QUOTE) at = skipString(bytes, at);
    else if (first !== OPEN_OBJECT && first !== OPEN_LIST) at = skipLiteral(bytes, at, outline);
    else {
      const inside = skipSpace(bytes, at + 1);
      if (bytes[inside] === first + TO_CLOSING) at = inside + 1;
      else {
        if (open.push(at) > LIMITS.nesting) throw tooDeep();
        at = first === OPEN_OBJECT ? skipKey(bytes, inside) : inside;
        continue;
      }
    }
    for (;;) {
      if (open.length === 0) return at;
      const opening = open[open.length - 1] ?? 0;
      const bracket = bytes[opening] ?? 0;
      at = skipSpace(bytes, at);
      if (bytes[at] === COMMA) {
        at = skipSpace(bytes, at + 1);
        if (bracket === OPEN_OBJECT) at = skipKey(bytes, at);
        break;
      }
      if (bytes[at] !== bracket + TO_CLOSING) throw new MalformedJson(at);
      at++;
      open.pop();
      if (at - opening > OUTLINED_SIZE && open.length < OUTLINED_DEPTH) outline?.ends.set(opening, at);
    }
  }
}

export function skipSpace(bytes: Uint8Array, start: number): number {
  let at = start;
  while (IS_SPACE[bytes[at] ?? 0] === 1) at++;
  return at;
}

/** From a member's name to its value. */
export function skipKey(bytes: Uint8Array, start: number): number {
  if (bytes[start] !== QUOTE) throw new MalformedJson(start);
  const colon = skipSpace(bytes, skipString(bytes, start));
  if (bytes[colon] !== COLON) throw new MalformedJson(colon);
  return skipSpace(bytes, colon + 1);
}

export function skipString(bytes: Uint8Array, start: number): number {
  let at = start + 1;
  for (;;) {
    while (IS_PLAIN[bytes[at] ?? 0] === 1) at++;
    if (bytes[at] === QUOTE) return at + 1;
    if (bytes[at] !== BACKSLASH) throw new MalformedJson(at);
    at = IS_ESCAPE[bytes[at + 1] ?? 0] === 1 ? at + 2 : skipCodeUnit(bytes, at + 1);
  }
}

function skipCodeUnit(bytes: Uint8Array, start: number): number {
  const digits = skipWord(bytes, start, 'u');
  for (let at = digits; at < digits + 4; at++) if (IS_HEX[bytes[at] ?? 0] !== 1) throw new MalformedJson(at);
  return digits + 4;
}

function skipLiteral(bytes: Uint8Array, start: number, outline: Outline | undefined): number {
  switch (bytes[start]) {
    case 0x6e:
      return skipWord(bytes, start, 'null');
    case 0x66:
      return skipWord(bytes, start, 'false');
    case 0x74:
      return skipWord(bytes, start, 'true');
    default:
      return skipNumber(bytes, start, outline);
  }
}

function skipWord(bytes: Uint8Array, start: number, word: string): number {
  for (let i = 0; i < word.length; i++) if (bytes[start + i] !== word.charCodeAt(i)) throw new MalformedJson(start + i);
  return start + word.length;
}

function skipNumber(bytes: Uint8Array, start: number, outline: Outline | undefined): number {
  let at = bytes[start] === MINUS ? start + 1 : start;
  at = bytes[at] === ZERO ? at + 1 : skipDigits(bytes, at);
  if (isOneOf(bytes[at], '.')) at = skipDigits(bytes, at + 1);
  const hasExponent = isOneOf(bytes[at], 'eE');
  if (hasExponent) at = skipDigits(bytes, isOneOf(bytes[at + 1], '+-') ? at + 2 : at + 1);
  if (outline && (hasExponent || at - start > SAFE_DIGITS)) outline.longNumbers = true;
  return at;
}

function skipDigits(bytes: Uint8Array, start: number): number {
  let at = start;
  while (IS_DIGIT[bytes[at] ?? 0] === 1) at++;
  if (at === start) throw new MalformedJson(at);
  return at;
}

function isOneOf(byte: number | undefined, characters: string): boolean {
  return characters.includes(String.fromCharCode(byte ?? 0));
}

function table(characters: RegExp): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, byte) => Number(characters.test(String.fromCharCode(byte))));
}

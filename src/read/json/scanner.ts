import { LIMITS } from '../../model/input.ts';
import { tooDeep } from '../refusals.ts';

export class MalformedJson extends Error {
  readonly offset: number;

  constructor(offset: number) {
    super('Malformed JSON');
    this.offset = offset;
  }
}

export const OPEN_OBJECT = 0x7b;
export const OPEN_LIST = 0x5b;
export const COMMA = 0x2c;
/** From an opening bracket of either kind to its closing one. */
export const TO_CLOSING = 2;
const SPACE = 0x20;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COLON = 0x3a;
const ZERO = 0x30;

const REMEMBERED_SIZE = 200;
const SAFE_DIGITS = 15;

/** Checks bytes against JSON's grammar and builds nothing. Each method takes a thing's start and returns its end. */
export class Scanner {
  readonly bytes: Uint8Array;
  /** Some number may be too long for a double. */
  sawLongNumber = false;
  private readonly words: DataView;
  private readonly lastWord: number;
  /** Where the larger objects and lists start, in order, and where each ends, so that they are scanned only once. */
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private remembered = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.lastWord = bytes.length - 4;
  }

  skipValue(start: number): number {
    const first = this.bytes[start];
    if (first !== OPEN_OBJECT && first !== OPEN_LIST) return first === QUOTE ? this.string(start) : this.scalar(start);
    let low = 0;
    for (let high = this.remembered; low < high;) {
      const middle = (low + high) >> 1;
      if (this.starts[middle]! < start) low = middle + 1;
      else high = middle;
    }
    return low < this.remembered && this.starts[low] === start ? this.ends[low]! : this.container(start, first, 1);
  }

  /** From a member's name to its value, in an object that has been checked. */
  skipKey(start: number): number {
    return skipSpace(this.bytes, skipSpace(this.bytes, this.string(start)) + 1);
  }

  /** Most JSON has no spaces, and the whole input passes through here, so it looks before it calls `skipSpace`. */
  private container(start: number, bracket: number, depth: number): number {
    if (depth > LIMITS.nesting) throw tooDeep();
    const { bytes } = this;
    let at = start + 1;
    let byte = bytes[at] ?? 0;
    if (byte <= SPACE) byte = bytes[(at = skipSpace(bytes, at))] ?? 0;
    if (byte === bracket + TO_CLOSING) return at + 1;
    const slot = this.remembered++;
    if (slot === this.starts.length) this.starts[slot] = this.ends[slot] = 0;
    for (;;) {
      if (bracket === OPEN_OBJECT) {
        if (byte !== QUOTE) throw new MalformedJson(at);
        at = this.string(at);
        if (bytes[at] !== COLON && bytes[(at = skipSpace(bytes, at))] !== COLON) throw new MalformedJson(at);
        byte = bytes[++at] ?? 0;
        if (byte <= SPACE) byte = bytes[(at = skipSpace(bytes, at))] ?? 0;
      }
      if (byte === QUOTE) at = this.string(at);
      else at = byte === OPEN_OBJECT || byte === OPEN_LIST ? this.container(at, byte, depth + 1) : this.scalar(at);
      byte = bytes[at] ?? 0;
      if (byte <= SPACE) byte = bytes[(at = skipSpace(bytes, at))] ?? 0;
      if (byte !== COMMA) break;
      byte = bytes[++at] ?? 0;
      if (byte <= SPACE) byte = bytes[(at = skipSpace(bytes, at))] ?? 0;
    }
    if (byte !== bracket + TO_CLOSING) throw new MalformedJson(at);
    // A small one holds only small ones, so its slot is the last.
    if (at - start < REMEMBERED_SIZE) this.remembered = slot;
    else {
      this.starts[slot] = start;
      this.ends[slot] = at + 1;
    }
    return at + 1;
  }

  private string(start: number): number {
    const { bytes, words, lastWord } = this;
    for (let at = start + 1; ; at++) {
      // Four bytes at once: the lowest bit set is in the first quote, control character or backslash.
      for (; at <= lastWord; at += 4) {
        const word = words.getInt32(at, true);
        const stops = (((word ^ 0x02020202) - 0x21212121) | ((word ^ 0x5c5c5c5c) - 0x01010101)) & ~word & 0x80808080;
        if (stops === 0) continue;
        at += stops & 0x80 ? 0 : stops & 0x8000 ? 1 : stops & 0x800000 ? 2 : 3;
        break;
      }
      const byte = bytes[at] ?? 0;
      if (byte === QUOTE) return at + 1;
      if (byte < SPACE) throw new MalformedJson(at);
      // Quotes are escaped by the million in policies, so they don't take the slow way.
      if (byte === BACKSLASH) at = bytes[at + 1] === QUOTE ? at + 1 : skipEscape(bytes, at + 1) - 1;
    }
  }

  private scalar(start: number): number {
    const { bytes } = this;
    const first = bytes[start];
    if (first === 0x66) return skipWord(bytes, start, 'false');
    if (first === 0x6e) return skipWord(bytes, start, 'null');
    return first === 0x74 ? skipWord(bytes, start, 'true') : this.number(start);
  }

  private number(start: number): number {
    const { bytes } = this;
    let at = isOneOf(bytes[start], '-') ? start + 1 : start;
    at = bytes[at] === ZERO ? at + 1 : skipDigits(bytes, at);
    if (isOneOf(bytes[at], '.')) at = skipDigits(bytes, at + 1);
    const hasExponent = isOneOf(bytes[at], 'eE');
    if (hasExponent) at = skipDigits(bytes, isOneOf(bytes[at + 1], '+-') ? at + 2 : at + 1);
    if (hasExponent || at - start > SAFE_DIGITS) this.sawLongNumber = true;
    return at;
  }
}

export function skipSpace(bytes: Uint8Array, start: number): number {
  for (let at = start; ; at++) {
    const byte = bytes[at] ?? 0;
    if (byte > SPACE || (byte !== SPACE && byte !== 0x0a && byte !== 0x0d && byte !== 0x09)) return at;
  }
}

function skipEscape(bytes: Uint8Array, start: number): number {
  if (isOneOf(bytes[start], 'n\\t/rbf')) return start + 1;
  const digits = skipWord(bytes, start, 'u');
  for (let at = digits; at < digits + 4; at++)
    if (!isOneOf(bytes[at], '0123456789abcdefABCDEF')) throw new MalformedJson(at);
  return digits + 4;
}

function skipWord(bytes: Uint8Array, start: number, word: string): number {
  for (let i = 0; i < word.length; i++) if (bytes[start + i] !== word.charCodeAt(i)) throw new MalformedJson(start + i);
  return start + word.length;
}

function skipDigits(bytes: Uint8Array, start: number): number {
  for (let at = start; ; at++) {
    const digit = (bytes[at] ?? 0) - ZERO;
    if (digit >= 0 && digit <= 9) continue;
    if (at === start) throw new MalformedJson(at);
    return at;
  }
}

function isOneOf(byte: number | undefined, characters: string): boolean {
  for (let i = 0; i < characters.length; i++) if (characters.charCodeAt(i) === byte) return true;
  return false;
}

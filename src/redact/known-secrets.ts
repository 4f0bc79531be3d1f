import { cached } from '../model/collections.ts';
import type { Span } from './shapes.ts';

const PREFIX = 4;
/** Following these would blank half a report, and hide nothing that isn't guessed at once. */
const TRIVIAL = /^(true|false|null|none|enabled|disabled|default|\d{1,5}|[a-z]{2,12}-[a-z]{4,12}-?\d)$/i;
/** A short word or number is a secret only where it stands alone: `portal`, but not `portal-db`. */
const WEAK = /^([a-z]{1,11}|\d{1,11}|.{1,5})$/i;
const WORD = /[\w./-]/;
const MIN_LINE = 16;

/** The secrets of one input, and a search for all of them at once. */
export class KnownSecrets {
  private readonly texts = new Set<string>();
  /** By a hash of their first characters. */
  private readonly lengths = new Map<number, Set<number>>();

  /** Adds a secret, and the forms it takes when it is copied. */
  add(secret: string): void {
    const text = secret.trim();
    if (text.length < PREFIX || TRIVIAL.test(text) || this.texts.has(text)) return;
    const lines = text.includes('\n') ? text.split('\n').map((line) => line.trim()) : [];
    const forms = [text, JSON.stringify(text).slice(1, -1), urlEncoded(text), ...lines.filter(isOpaqueLine)];
    for (const form of forms) {
      this.texts.add(form);
      cached(this.lengths, hashAt(form, 0), () => new Set<number>()).add(form.length);
    }
  }

  find(text: string): Span[] {
    const spans: Span[] = [];
    if (this.texts.size === 0) return spans;
    for (let start = 0; start + PREFIX <= text.length; start++) {
      const lengths = this.lengths.get(hashAt(text, start));
      if (!lengths) continue;
      for (const length of lengths) {
        const end = start + length;
        if (end > text.length || !this.texts.has(text.slice(start, end))) continue;
        const isInWord = WORD.test(text[start - 1] ?? '') || WORD.test(text[end] ?? '');
        if (!isInWord || !WEAK.test(text.slice(start, end))) spans.push([start, end]);
      }
    }
    return spans;
  }
}

function hashAt(text: string, at: number): number {
  return (
    (text.charCodeAt(at) ^
      (text.charCodeAt(at + 1) << 7) ^
      (text.charCodeAt(at + 2) << 14) ^
      (text.charCodeAt(at + 3) << 21)) &
    0x3fffffff
  );
}

/** A line of a key, which may be copied with another indentation. A line of a script or its armour says nothing. */
function isOpaqueLine(line: string): boolean {
  return line.length >= MIN_LINE && /^[\w+/=-]+$/.test(line);
}

function urlEncoded(text: string): string {
  return new URLSearchParams({ v: text }).toString().slice(2);
}

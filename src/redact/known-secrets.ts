import { base64FormsOf, formsOf } from './copies.ts';
import type { Span } from './span.ts';
import { MIN_LENGTH, TextSet } from './text-set.ts';

/** Following these would blank half a report, and hide nothing that isn't guessed at once. */
const TRIVIAL = /^(true|false|null|none|enabled|disabled|default|\d{1,5}|[a-z]{2,12}-[a-z]{4,12}-?\d)$/i;
/** A short word or number is a secret only where it stands alone: `portal`, but not `portal-db`. */
const WEAK = /^([a-z]{1,7}|\d{1,7}|.{1,5})$/i;
const WORD_BEFORE = /[\w./-]$/;
const WORD_AFTER = /^([\w/-]|\.\w)/;

/** The secrets of one input, in every form that a copy may take. */
export class KnownSecrets {
  private readonly plain = new TextSet();
  private readonly encoded = new TextSet();
  /** Most reports show no base64, so these aren't encoded until some is long enough to hold one. */
  private readonly unencoded: string[] = [];
  private shortest = Infinity;

  add(secret: string): void {
    const text = secret.trim();
    if (text.length < MIN_LENGTH || this.plain.has(text) || TRIVIAL.test(text)) return;
    for (const form of formsOf(text)) this.plain.add(form);
    this.unencoded.push(text);
    this.shortest = Math.min(this.shortest, text.length);
  }

  has(text: string): boolean {
    return this.plain.has(text);
  }

  find(text: string): Span[] {
    const spans = this.plain.find(text);
    if (spans.length === 0) return spans;
    return spans.filter(([start, end]) => {
      const isInWord = WORD_BEFORE.test(text[start - 1] ?? '') || WORD_AFTER.test(text.slice(end, end + 2));
      return !isInWord || !WEAK.test(text.slice(start, end));
    });
  }

  isInBase64(run: string): boolean {
    // Base64 drops at most four bytes of a secret at its ends, and makes the rest longer.
    if (run.length < this.shortest - 4) return false;
    for (const form of this.unencoded.splice(0).flatMap(base64FormsOf)) this.encoded.add(form);
    return this.encoded.find(run).length > 0;
  }
}

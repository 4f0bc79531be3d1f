import { cached } from '../model/collections.ts';
import type { Span } from './span.ts';

/** No shorter text can be added. */
export const MIN_LENGTH = 4;

const FILTER_BITS = 16;

/** A search for many texts at once. */
export class TextSet {
  private readonly texts = new Set<string>();
  /** By a hash of their start, then by length: a hash of their middle and end. */
  private readonly index = new Map<number, Map<number, Set<number>>>();
  /** Set for each hash in the index, and much quicker to ask. */
  private readonly filter = new Uint8Array(2 ** FILTER_BITS);
  private shortest = Infinity;

  has(text: string): boolean {
    return text.length >= this.shortest && this.mayStart(hashAt(text, 0)) && this.texts.has(text);
  }

  add(text: string): void {
    this.texts.add(text);
    this.shortest = Math.min(this.shortest, text.length);
    const hash = hashAt(text, 0);
    this.filter[slotOf(hash)] = 1;
    const lengths = cached(this.index, hash, () => new Map<number, Set<number>>());
    cached(lengths, text.length, () => new Set<number>()).add(hashOfRest(text, 0, text.length));
  }

  find(text: string): Span[] {
    const spans: Span[] = [];
    let covered = 0;
    for (let start = 0; start + this.shortest <= text.length; start++) {
      const hash = hashAt(text, start);
      const lengths = this.mayStart(hash) && this.index.get(hash);
      if (!lengths) continue;
      for (const [length, rests] of lengths) {
        const end = start + length;
        if (end <= covered || end > text.length || !rests.has(hashOfRest(text, start, end))) continue;
        if (this.texts.has(text.slice(start, end))) spans.push([start, (covered = end)]);
      }
    }
    return spans;
  }

  private mayStart(hash: number): boolean {
    return this.filter[slotOf(hash)] === 1;
  }
}

function slotOf(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS);
}

function hashAt(text: string, at: number): number {
  let hash = 0;
  for (let i = at; i < at + MIN_LENGTH; i++) hash = (hash << 7) ^ text.charCodeAt(i);
  return hash & 0x3fffffff;
}

function hashOfRest(text: string, start: number, end: number): number {
  return hashAt(text, (start + end - MIN_LENGTH) >> 1) ^ (hashAt(text, end - MIN_LENGTH) >> 1);
}

import { diffArrays } from 'diff';
import { cached } from '../model/collections.ts';
import { MASK } from '../model/report.ts';
import type { Masker } from '../redact/masker.ts';

export interface TextLine {
  before: string | null;
  after: string | null;
  changed: boolean;
}

/** Past this many edits, the whole text is shown as changed. */
const MAX_EDITS = 1000;
const STAND_IN = /\uE000\d+\uE001/g;

/** Two texts, masked and aligned line by line. */
export function alignText(before: string, after: string, masker: Masker): TextLine[] {
  // Each secret is numbered while the lines are compared, so that a line whose secret changed is marked.
  const numbers = new Map<string, number>();
  const standIn = (secret: string) => `\uE000${cached(numbers, secret, () => numbers.size)}\uE001`;
  const split = (text: string) => (text === '' ? [] : masker.scrub(text, standIn).replace(/\n$/, '').split('\n'));
  const [old, next] = [split(before), split(after)];
  const parts = diffArrays(old, next, { maxEditLength: MAX_EDITS }) ?? [
    { value: old, removed: true, added: false },
    { value: next, removed: false, added: true },
  ];

  const lines: TextLine[] = [];
  let unanswered = 0;
  for (const { value, added, removed } of parts) {
    for (const text of value.map((line) => line.replace(STAND_IN, MASK))) {
      if (added && unanswered > 0) lines[lines.length - unanswered--]!.after = text;
      else lines.push({ before: added ? null : text, after: removed ? null : text, changed: added || removed });
    }
    unanswered = removed ? value.length : 0;
  }
  return lines;
}

import { diffArrays } from 'diff';

/** Offsets into a line, from `start` up to but not including `end`. */
export type Mark = [start: number, end: number];

const TOKEN = /[\p{L}\p{N}]+|\s+|./gu;

/** Past this many edits two lines have little in common, and the search gets slow. */
const MOST_EDITS = 24;

/** The words that differ between two lines, on each side. */
export function wordMarks(before: string, after: string): [Mark[], Mark[]] {
  const [removed, added]: [Mark[], Mark[]] = [[], []];
  const parts = diffArrays(before.match(TOKEN) ?? [], after.match(TOKEN) ?? [], { maxEditLength: MOST_EDITS });
  if (!parts) return middles(before, after);

  let [beforeAt, afterAt] = [0, 0];
  for (const part of parts) {
    const { length } = part.value.join('');
    if (part.removed) extend(removed, [beforeAt, beforeAt + length]);
    if (part.added) extend(added, [afterAt, afterAt + length]);
    if (!part.added) beforeAt += length;
    if (!part.removed) afterAt += length;
  }
  return [removed, added];
}

/** Marks that only a separator keeps apart read better as one. */
function extend(marks: Mark[], mark: Mark): void {
  const last = marks.at(-1);
  if (last && mark[0] - last[1] <= 1) last[1] = mark[1];
  else marks.push(mark);
}

function middles(before: string, after: string): [Mark[], Mark[]] {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  const middle = ({ length }: string): Mark[] => (start < length - end ? [[start, length - end]] : []);
  return [middle(before), middle(after)];
}

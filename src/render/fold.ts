import { isNoise } from '../model/classes.ts';
import { plural } from '../model/counts.ts';
import type { Change, Line } from '../model/report.ts';

/** A run of unchanged lines, from `start` up to but not including `end`. */
export interface Fold {
  start: number;
  end: number;
}

export interface FoldOptions {
  /** How many lines stay on each side of a changed one. */
  context?: number;
  /** Shorter runs than this stay as they are. */
  shortest?: number;
}

/** What tells a reader which block or statement a change is in. */
const NAMING_LINE = /^"?(?:name|key|sid|device_name)"?\s*[=:]/i;

/** In place of the index of a line. */
const NONE = -1;

/** The runs that can be hidden while each changed line keeps its context and the blocks that enclose it. */
export function findFolds(lines: readonly Line[], { context = 2, shortest = 2 }: FoldOptions = {}): Fold[] {
  const kept = keptLines(lines, context);
  const folds: Fold[] = [];
  for (let start = kept.indexOf(false); start >= 0;) {
    const next = kept.indexOf(true, start);
    const end = next < 0 ? lines.length : next;
    if (end - start >= shortest) folds.push({ start, end });
    start = kept.indexOf(false, end);
  }
  return folds;
}

/** The lines with each fold replaced by one `elided` line. */
export function foldLines(lines: readonly Line[], options?: FoldOptions): Line[] {
  const folded: Line[] = [];
  let at = 0;
  for (const { start, end } of findFolds(lines, options)) {
    while (at < start) folded.push(lines[at++]!);
    folded.push(summarise(lines.slice(start, end)));
    at = end;
  }
  return folded.concat(lines.slice(at));
}

/** Shows noise as if it were already applied. What forces a replacement stays, whatever its class. */
export function withoutNoise(lines: readonly Line[], changes: readonly Change[]): Line[] {
  return lines.flatMap((line) => {
    const change = line.change === undefined ? undefined : changes[line.change];
    if (!change || !isNegligible(change)) return [line];
    return line.after === null ? [] : [{ depth: line.depth, before: line.after, after: line.after }];
  });
}

export function isNegligible(change: Change): boolean {
  return !change.forcesReplacement && (change.incidental === true || isNoise(change.class));
}

function summarise(run: readonly Line[]): Line {
  const depth = run.reduce((least, line) => Math.min(least, line.depth), Infinity);
  // A line that is already elided stands for an unknown number of others.
  const text = run.some((line) => line.elided) ? '# unchanged lines' : `# ${plural(run.length, 'unchanged line')}`;
  return { depth, before: text, after: text, elided: true };
}

function keptLines(lines: readonly Line[], context: number): boolean[] {
  const openers = enclosing(lines, 0, 1);
  const closers = enclosing(lines, lines.length - 1, -1);
  const kept = lines.map((line) => line.depth === 0);
  const holdsChange = new Set<number>();
  lines.forEach((line, index) => {
    const opener = openers[index]!;
    // A reorder marks only the line that opens the list, which says nothing without its elements.
    if (opener !== NONE && lines[opener]!.change !== undefined) kept[index] = true;
    if (line.change === undefined) return;
    kept.fill(true, Math.max(0, index - context), index + context + 1);
    holdsChange.add(opener);
  });
  const keepOutward = (next: number[], from: number) => {
    for (let at = next[from]!; at !== NONE && !kept[at]; at = next[at]!) kept[at] = true;
  };
  for (let index = 0; index < lines.length; index++) {
    if (!kept[index]) continue;
    keepOutward(openers, index);
    keepOutward(closers, index);
  }
  return lines.map(
    (line, index) => kept[index]! || (holdsChange.has(openers[index]!) && NAMING_LINE.test(line.after ?? '')),
  );
}

/** For each line, the nearest shallower one among those met before it, going from `first` by `step`. */
function enclosing(lines: readonly Line[], first: number, step: 1 | -1): number[] {
  const result = lines.map(() => NONE);
  for (let index = first + step; index >= 0 && index < lines.length; index += step) {
    let outer = index - step;
    while (outer !== NONE && lines[outer]!.depth >= lines[index]!.depth) outer = result[outer]!;
    result[index] = outer;
  }
  return result;
}

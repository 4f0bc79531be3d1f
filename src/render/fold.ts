import { isNoise } from '../model/classes.ts';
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
  const pieces: Line[][] = [];
  let position = 0;
  for (const { start, end } of findFolds(lines, options)) {
    pieces.push(lines.slice(position, start), [summarise(lines.slice(start, end))]);
    position = end;
  }
  return [...pieces.flat(), ...lines.slice(position)];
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

export function elidedLine(depth: number, count?: number): Line {
  const text = count ? `# ${count} unchanged ${count === 1 ? 'line' : 'lines'}` : '# unchanged lines';
  return { depth, before: text, after: text, elided: true };
}

function summarise(run: readonly Line[]): Line {
  const depth = run.reduce((least, line) => Math.min(least, line.depth), Infinity);
  // A line that is already elided stands for an unknown number of others.
  return elidedLine(depth, run.some((line) => line.elided) ? undefined : run.length);
}

function keptLines(lines: readonly Line[], context: number): boolean[] {
  const kept = lines.map((line) => line.depth === 0);
  lines.forEach((line, index) => {
    if (line.change !== undefined) kept.fill(true, Math.max(0, index - context), index + context + 1);
  });
  const openers = enclosing(lines, [...lines.keys()]);
  const closers = enclosing(lines, [...lines.keys()].reverse());
  // A reorder marks only the line that opens the list, which says nothing without its elements.
  openers.forEach((opener = -1, index) => {
    if (lines[opener]?.change !== undefined) kept[index] = true;
  });
  for (const index of lines.keys()) {
    if (!kept[index]) continue;
    for (const outward of [openers, closers]) {
      for (let at = outward[index]; at !== undefined && !kept[at]; at = outward[at]) kept[at] = true;
    }
  }
  const holdsChange = new Set(lines.flatMap((line, index) => (line.change === undefined ? [] : [openers[index]])));
  return lines.map(
    (line, index) => kept[index] === true || (holdsChange.has(openers[index]) && NAMING_LINE.test(line.after ?? '')),
  );
}

/** For each line, the nearest shallower one that comes before it in `order`. */
function enclosing(lines: readonly Line[], order: number[]): (number | undefined)[] {
  const result = lines.map((): number | undefined => undefined);
  const open: { index: number; depth: number }[] = [];
  for (const index of order) {
    const depth = lines[index]?.depth ?? 0;
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    result[index] = open.at(-1)?.index;
    open.push({ index, depth });
  }
  return result;
}

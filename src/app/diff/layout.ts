import type { Change, Line } from '../../model/report.ts';
import { type Fold, findFolds, isNegligible } from '../../render/fold.ts';
import { printable } from '../../render/prose.ts';
import { type Mark, wordMarks } from './word-marks.ts';

export const LINE_HEIGHT = 20;

const MOST_ANNOTATION_LINES = 3;
const LONG_RUN = 12;

/** One row of the diff as drawn: code with a cell for each column, or a band across all columns. */
export type DiffRow = CodeRow | FoldRow | { kind: 'annotation'; change: number; textLines: number };

export interface FoldRow extends Fold {
  kind: 'fold';
  /** How many of its lines are incidental changes. The rest are unchanged. */
  incidental: number;
}

export interface CodeRow {
  kind: 'code';
  cells: (Cell | null)[];
  change?: number;
}

export interface Cell {
  text: string;
  /** Absent where the engine saw no change, whatever the text looks like. */
  edit?: 'removed' | 'added';
  weight?: 'material' | 'noise' | 'incidental';
  marks: Mark[];
}

export interface LayoutOptions {
  inline: boolean;
  /** About how many characters of an annotation fit on a line. */
  annotationWidth: number;
  /** The starts of the folds that were opened, or `all`. */
  unfolded: ReadonlySet<number> | 'all';
}

export function layOut(
  lines: readonly Line[],
  changes: readonly Change[],
  { inline, annotationWidth, unfolded }: LayoutOptions,
): DiffRow[] {
  const closed = unfolded === 'all' ? [] : foldRows(lines, changes).filter(({ start }) => !unfolded.has(start));
  const folds = new Map(closed.map((fold) => [fold.start, fold]));
  const pieces: DiffRow[][] = [];
  for (let at = 0; at < lines.length;) {
    const fold = folds.get(at);
    const end = fold?.end ?? endOfRun(lines, at, folds);
    pieces.push(fold ? [fold] : codeRows(lines.slice(at, end), changes, inline));
    at = end;
  }
  return annotate(pieces.flat(), changes, annotationWidth);
}

/** A reason goes under the first lines that it explains, and isn't repeated until another has come between. */
function annotate(rows: readonly DiffRow[], changes: readonly Change[], width: number): DiffRow[] {
  const texts = changes.map(annotationText);
  const textAt = (index: number) => {
    const row = rows[index];
    return row?.kind === 'code' && row.change !== undefined ? texts[row.change] : undefined;
  };
  const saidBefore = new Set<string>();
  let said: string | undefined;
  return rows.flatMap((row, index): DiffRow[] => {
    const text = textAt(index);
    if (row.kind !== 'code' || row.change === undefined || !text || text === said) return [row];
    // Under a long run it would be out of sight, so there it follows the first line.
    const endsSoon = Array.from({ length: LONG_RUN }, (_, ahead) => textAt(index + ahead)).some(
      (next) => next !== text,
    );
    if (textAt(index + 1) === text && endsSoon) return [row];
    said = text;
    const change = changes[row.change];
    const length = change && !saidBefore.has(text) ? text.length + annotationTags(change).join().length : 1;
    const textLines = Math.min(MOST_ANNOTATION_LINES, Math.ceil(length / width));
    saidBefore.add(text);
    return [row, { kind: 'annotation', change: row.change, textLines }];
  });
}

/** A created or deleted resource is one change with no path, which its heading already tells. */
function annotationText(change: Change): string | undefined {
  const { title, explanation, forcesReplacement, incidental, path } = change;
  return incidental || path.length === 0 ? undefined : [title, forcesReplacement, explanation].join();
}

export function annotationTags({ title, forcesReplacement, assumption, issues }: Change): string[] {
  const tags = [
    forcesReplacement && !/replace/i.test(title) && 'forces replacement',
    issues.length > 0 && 'known issue',
    assumption && 'with an assumption',
  ];
  return tags.filter((tag) => typeof tag === 'string');
}

/** Incidental lines fold too: on a replacement, dozens of them would bury the one line that forces it. */
function foldRows(lines: readonly Line[], changes: readonly Change[]): FoldRow[] {
  const isIncidental = ({ change }: Line) => change !== undefined && changes[change]?.incidental === true;
  const material = lines.map((line) => (isIncidental(line) ? { ...line, change: undefined } : line));
  return findFolds(material, { context: lines.some(isIncidental) ? 0 : 2 }).map((fold) => ({
    ...fold,
    kind: 'fold',
    incidental: lines.slice(fold.start, fold.end).filter(isIncidental).length,
  }));
}

/** A run is the neighbouring lines of one change, or one unchanged line. */
function endOfRun(lines: readonly Line[], start: number, folds: ReadonlyMap<number, Fold>): number {
  const change = lines[start]?.change;
  let end = start + 1;
  while (change !== undefined && lines[end]?.change === change && !folds.has(end)) end++;
  return end;
}

function codeRows(run: readonly Line[], changes: readonly Change[], inline: boolean): CodeRow[] {
  const change = run[0]?.change;
  const pairs = run.map((line) => cellsOf(line, change === undefined ? undefined : changes[change]));
  if (!inline) return pairs.map((cells) => ({ kind: 'code', cells, change }));
  const sides = [pairs.map(([before]) => before), pairs.map(([, after]) => after)];
  const cells = change === undefined ? pairs.map(([before, after]) => after ?? before) : sides.flat();
  return cells.filter((cell) => cell !== null).map((cell) => ({ kind: 'code', cells: [cell], change }));
}

function cellsOf(line: Line, change: Change | undefined): [Cell | null, Cell | null] {
  const indented = (text: string | null) => (text === null ? null : '  '.repeat(line.depth) + printable(text));
  const [before, after] = [indented(line.before), indented(line.after)];
  const [removed, added] =
    change && !change.incidental && before !== null && after !== null ? wordMarks(before, after) : [[], []];
  const weight = change && weightOf(change);
  return [
    before === null ? null : { text: before, marks: removed, edit: change && 'removed', weight },
    after === null ? null : { text: after, marks: added, edit: change && 'added', weight },
  ];
}

function weightOf(change: Change): Cell['weight'] {
  if (change.incidental) return 'incidental';
  return isNegligible(change) ? 'noise' : 'material';
}

/** The class names that colour a cell, in the editor and in the plain view alike. */
export function cellClass({ edit, weight }: Cell): string {
  return edit ? `diff-${edit} diff-${weight}` : '';
}

export function bandHeight(row: DiffRow): number {
  return 11 + 17 * (row.kind === 'annotation' ? row.textLines : 1);
}

/** Where each row starts, in pixels, and then where the last ends. */
export function stack(heights: readonly number[]): number[] {
  let top = 0;
  return [0, ...heights.map((height) => (top += height))];
}

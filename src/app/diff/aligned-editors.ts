import { bandHeight, type Cell, cellClass, type DiffRow, LINE_HEIGHT, stack } from './layout.ts';
import { createEditor, type editor, Range } from './monaco.ts';
import type { Mark } from './word-marks.ts';

/** A read-only editor for each column, padded so that every row starts at the same height in all of them. */
export class AlignedEditors {
  readonly #columns: Column[];
  #rows: readonly DiffRow[] = [];

  /** `onScroll` tells when an editor scrolls by itself, as it does to follow its cursor. */
  constructor(containers: readonly HTMLElement[], names: readonly string[], onScroll: (top: number) => void) {
    this.#columns = containers.map((container, index) => new Column(container, names[index] ?? '', onScroll));
  }

  show(rows: readonly DiffRow[]): void {
    this.#rows = rows;
    this.#columns.forEach((column, index) =>
      column.show(rows.map((row) => (row.kind === 'code' && row.cells[index]) || null)),
    );
  }

  /** Lines wrap, so this follows every change of width. Gives the top of each row, and then the bottom of the last. */
  align(): number[] {
    const own = this.#columns.map((column) => column.measure());
    const heights = this.#rows.map((row, index) =>
      row.kind === 'code' ? Math.max(LINE_HEIGHT, ...own.map((column) => column[index] ?? 0)) : bandHeight(row),
    );
    this.#columns.forEach((column, index) => column.pad(heights, own[index] ?? []));
    return stack(heights);
  }

  scrollTo(top: number): void {
    for (const column of this.#columns) column.scrollTo(top);
  }

  dispose(): void {
    for (const column of this.#columns) column.editor.dispose();
  }
}

class Column {
  readonly editor: editor.IStandaloneCodeEditor;
  readonly #decorations: editor.IEditorDecorationsCollection;
  #cells: readonly (Cell | null)[] = [];
  #zones: string[] = [];

  constructor(container: HTMLElement, name: string, onScroll: (top: number) => void) {
    this.editor = createEditor(container, name);
    this.#decorations = this.editor.createDecorationsCollection();
    this.editor.onDidScrollChange(({ scrollTop, scrollTopChanged, scrollHeightChanged }) => {
      if (scrollTopChanged && !scrollHeightChanged && this.editor.hasWidgetFocus()) onScroll(scrollTop);
    });
  }

  show(cells: readonly (Cell | null)[]): void {
    const lines = cells.filter((cell) => cell !== null);
    this.#cells = cells;
    this.editor.setValue(lines.map((cell) => cell.text).join('\n'));
    this.#decorations.set(lines.flatMap((cell, index) => decorationsOf(cell, index + 1)));
  }

  measure(): number[] {
    // Padding that is left over can land inside a line that now wraps.
    this.editor.changeViewZones((zones) => {
      for (const id of this.#zones.splice(0)) zones.removeZone(id);
    });
    this.#fit();
    let line = 0;
    return this.#cells.map((cell) =>
      cell ? this.editor.getBottomForLineNumber(++line) - this.editor.getTopForLineNumber(line) : 0,
    );
  }

  pad(heights: readonly number[], own: readonly number[]): void {
    const gaps = new Map<number, number>();
    let line = 0;
    heights.forEach((height, index) => {
      if (this.#cells[index]) line++;
      const gap = height - (own[index] ?? 0);
      if (gap > 0) gaps.set(line, (gaps.get(line) ?? 0) + gap);
    });
    this.editor.changeViewZones((zones) => {
      this.#zones = [...gaps].map(([afterLineNumber, heightInPx]) =>
        zones.addZone({ afterLineNumber, heightInPx, domNode: document.createElement('div') }),
      );
    });
  }

  scrollTo(top: number): void {
    this.#fit();
    this.editor.setScrollTop(top);
  }

  /** Drawing is left to the next frame, so that a new resource is drawn once. */
  #fit(): void {
    this.editor.layout(undefined, true);
  }
}

function decorationsOf(cell: Cell, line: number): editor.IModelDeltaDecoration[] {
  const range = ([start, end]: Mark) => new Range(line, start + 1, line, end + 1);
  if (cell.weight === 'incidental')
    return [{ range: range([0, cell.text.length]), options: { inlineClassName: 'diff-dimmed' } }];
  return cell.marks.map((mark) => ({
    range: range(mark),
    options: { inlineClassName: `diff-word ${cellClass(cell)}` },
  }));
}

import { count, markdownTable } from './figures.ts';

/** A table with a row for each figure and a column for each size of plan, filled in any order. */
export class Sheet {
  private readonly title: string;
  private readonly sizes: readonly number[];
  private readonly rows = new Map<string, string[]>();

  constructor(title: string, sizes: readonly number[]) {
    this.title = title;
    this.sizes = sizes;
  }

  set(figure: string, column: number, cell: string): void {
    const cells = this.rows.get(figure) ?? [];
    cells[column] = cell;
    this.rows.set(figure, cells);
  }

  toString(): string {
    const rows = [...this.rows].map(([figure, cells]) => [figure, ...cells]);
    return markdownTable(this.title, ['Changes', ...this.sizes.map(count)], rows);
  }
}

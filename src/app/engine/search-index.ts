import { formatPath } from '../../model/path.ts';
import type { Report, Row, RowId } from '../../model/report.ts';
import { inSlices } from './slices.ts';

/** Finds rows by address, or by the attributes and values that change. */
export class SearchIndex {
  readonly #texts: string[];
  /** Until then, some rows are found only by their address and gist. */
  readonly built: Promise<void>;

  constructor(report: Report) {
    const { rows } = report.summary;
    this.#texts = rows.map(({ unit, address, gist }) => [unit, address, gist].join('\n').toLowerCase());
    this.built = inSlices(rows, (row) => (this.#texts[row.id] += changedText(report, row)));
  }

  /** The rows that hold every word, in any case. */
  search(query: string): RowId[] {
    const words = query.toLowerCase().split(/\s+/);
    return this.#texts.flatMap((text, id) => (words.every((word) => text.includes(word)) ? [id] : []));
  }
}

function changedText(report: Report, row: Row): string {
  const paths = report.detail(row.id).changes.map((change) => formatPath(change.path));
  const lines = report.lines(row.id).flatMap((line) => (line.change === undefined ? [] : [line.before, line.after]));
  return ['', ...paths, ...lines].join('\n').toLowerCase();
}

import { formatPath } from '../../model/path.ts';
import type { Report, Row, RowId } from '../../model/report.ts';
import { inSlices } from './slices.ts';

/** Finds rows by address, or by the attributes and values that change. */
export class SearchIndex {
  readonly #texts: string[] = [];
  readonly #built: Promise<void>;

  constructor(report: Report) {
    this.#built = inSlices(report.summary.rows, (row) => this.#texts.push(searchableText(report, row)));
  }

  /** The rows that hold every word, in any case. */
  async search(query: string): Promise<RowId[]> {
    await this.#built;
    const words = query.toLowerCase().split(/\s+/);
    return this.#texts.flatMap((text, id) => (words.every((word) => text.includes(word)) ? [id] : []));
  }
}

function searchableText(report: Report, row: Row): string {
  const paths = report.detail(row.id).changes.map((change) => formatPath(change.path));
  const lines = report.lines(row.id).flatMap((line) => (line.change === undefined ? [] : [line.before, line.after]));
  return [row.unit, row.address, row.gist, ...paths, ...lines].join('\n').toLowerCase();
}

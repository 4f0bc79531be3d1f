import type { Row, RowId } from '../../model/report.ts';
import type { Review } from '../../model/review.ts';
import { classOf } from '../../render/outline.ts';
import type { Comparison } from '../engine/compare.ts';
import type { Params } from '../state/fragment.ts';
import { actionOf } from '../ui/row-labels.ts';

export const ROOT_MODULE = '(root)';

/** What rows can be filtered by. A facet's name is its parameter in the URL. */
const FACETS = {
  class: (row: Row) => {
    const name = classOf(row);
    return name ? [name] : [];
  },
  action: (row: Row) => (row.imported && row.action !== 'no-op' ? [row.action, 'import'] : [actionOf(row)]),
  alert: (row: Row) => row.alerts,
  provider: (row: Row) => (row.provider ? [row.provider] : []),
  module: (row: Row) => [row.module || ROOT_MODULE],
} satisfies Record<string, (row: Row) => string[]>;

export type Facet = keyof typeof FACETS;

export const FACET_NAMES = Object.keys(FACETS) as Facet[];

/** Every parameter that leaves rows out. */
export const FILTER_PARAMS = [...FACET_NAMES, 'q', 'unreviewed', 'differing'];

export const NO_FILTERS: Params = Object.fromEntries(FILTER_PARAMS.map((name) => [name, undefined]));

// A module's address can hold a comma, but no line break.
const separator = (facet: Facet) => (facet === 'module' ? '\n' : ',');

export function chosenValues(params: Params, facet: Facet): string[] {
  return params[facet]?.split(separator(facet)) ?? [];
}

export function toggled(params: Params, facet: Facet, value: string): Params {
  const chosen = chosenValues(params, facet);
  const next = chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
  return { [facet]: next.join(separator(facet)) };
}

export function countValues(rows: readonly Row[], facet: Facet): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of rows) for (const value of FACETS[facet](row)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

interface Known {
  /** The rows that the search found. */
  found?: ReadonlySet<RowId>;
  /** Given where reviewed rows are to be left out. */
  review?: Review;
  comparison?: Comparison;
}

export function filterRows(rows: readonly Row[], params: Params, { found, review, comparison }: Known): Row[] {
  const facets = FACET_NAMES.filter((facet) => params[facet]).map((facet) => ({
    valuesOf: FACETS[facet],
    chosen: chosenValues(params, facet),
  }));
  return rows.filter(
    (row) =>
      (!found || found.has(row.id)) &&
      !review?.[row.id]?.reviewed &&
      (!comparison || !params.differing || comparison.statuses[row.id]) &&
      facets.every(({ valuesOf, chosen }) => valuesOf(row).some((value) => chosen.includes(value))),
  );
}

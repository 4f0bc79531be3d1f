import type { Report, RowId } from './report.ts';

/** What a reviewer adds to a report. */
export type Review = Record<RowId, { reviewed?: boolean; note?: string }>;

/** What a link or an export holds. */
export interface SharedReport {
  report: Report;
  review: Review;
  /** The full count of rows, where only some were shared. */
  partOf?: number;
}

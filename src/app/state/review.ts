import { isNoise } from '../../model/classes.ts';
import type { Row } from '../../model/report.ts';
import type { Review } from '../../model/review.ts';

export function countReviewed(review: Review, rows: readonly Row[]): number {
  return rows.reduce((count, row) => count + (review[row.id]?.reviewed ? 1 : 0), 0);
}

export function isReviewed(review: Review, rows: readonly Row[]): boolean {
  return rows.every((row) => review[row.id]?.reviewed);
}

/** Data sources and drift that is noise ask for no decision, unless they are all there is. */
export function rowsToReview(rows: readonly Row[]): readonly Row[] {
  const due = rows.filter(({ section, verdict }) => section !== 'data' && !(section === 'drift' && isNoise(verdict)));
  return due.length > 0 ? due : rows;
}

/** Marks them all, unless all are marked: then it clears them. */
export function toggleReviewed(review: Review, rows: readonly Row[]): Review {
  const reviewed = !isReviewed(review, rows);
  const next = { ...review };
  for (const { id } of rows) next[id] = { ...next[id], reviewed };
  return next;
}

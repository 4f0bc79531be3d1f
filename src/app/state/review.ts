import type { Row } from '../../model/report.ts';
import type { Review } from '../../model/review.ts';

export function countReviewed(review: Review, rows: readonly Row[]): number {
  return rows.reduce((count, row) => count + (review[row.id]?.reviewed ? 1 : 0), 0);
}

/** Marks them all, unless all are marked: then it clears them. */
export function toggleReviewed(review: Review, rows: readonly Row[]): Review {
  const reviewed = countReviewed(review, rows) < rows.length;
  const next = { ...review };
  for (const { id } of rows) next[id] = { ...next[id], reviewed };
  return next;
}

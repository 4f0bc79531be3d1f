import type { InputFile } from '../../model/input.ts';
import type { Summary } from '../../model/report.ts';
import type { Review } from '../../model/review.ts';

/** A `File` goes to the worker as a handle, and is read there. */
export type Upload = File | InputFile;

export interface Inputs {
  files: Upload[];
  /** The user said which state comes first. */
  ordered: boolean;
}

/** What a report can be opened from. */
export type ReportSource = Inputs | { link: string } | { tabCopy: string };

export interface Opened {
  summary: Omit<Summary, 'rows'>;
  rowCount: number;
  review: Review;
  partOf?: number;
}

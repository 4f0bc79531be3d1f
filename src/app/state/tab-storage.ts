// What survives a reload, in this tab only: the last report, redacted, and the work done on it.
import type { Review } from '../../model/review.ts';
import type { Comparison } from '../engine/compare.ts';
import { readSaved, save } from './saved.ts';

export interface Work {
  review: Review;
  comparison?: Comparison;
}

/** A carrier can be a whole link; its end holds a checksum, a key or a random id. */
const labelOf = (carrier: string) => `${carrier.slice(-24)} `;

function read(key: string, carrier: string): string | undefined {
  const text = readSaved('sessionStorage', key);
  const label = labelOf(carrier);
  return text?.startsWith(label) ? text.slice(label.length) : undefined;
}

export function savedReport(carrier: string): string | undefined {
  return read('report', carrier);
}

export function saveReport(carrier: string, tabCopy: string): void {
  save('sessionStorage', 'report', labelOf(carrier) + tabCopy);
}

export function savedWork(carrier: string): Work | undefined {
  const text = read('work', carrier);
  return text === undefined ? undefined : (JSON.parse(text) as Work);
}

export function saveWork(carrier: string, work: Work): void {
  save('sessionStorage', 'work', labelOf(carrier) + JSON.stringify(work));
}

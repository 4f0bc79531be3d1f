import { formatPath } from '../model/path.ts';
import { MASK } from '../model/report.ts';
import type { SharedReport } from '../model/review.ts';

/** What a sender should know before sharing. */
export interface Contents {
  rows: number;
  changes: number;
  lines: number;
  notes: number;
  /** Lines with a mask in them, changed or not. */
  maskedLines: number;
  /** The changes that have a masked value. */
  masked: { address: string; path: string }[];
}

export function describeContents({ report, review }: SharedReport): Contents {
  const { rows } = report.summary;
  const notes = Object.values(review).filter((entry) => entry.note).length;
  const contents: Contents = { rows: rows.length, changes: 0, lines: 0, notes, maskedLines: 0, masked: [] };
  for (const { id, address } of rows) {
    const { changes } = report.detail(id);
    const lines = report.lines(id).filter((line) => !line.elided);
    const maskedLines = lines.filter((line) => line.before?.includes(MASK) || line.after?.includes(MASK));
    const maskedChanges = new Set(maskedLines.map((line) => line.change));
    contents.changes += changes.length;
    contents.lines += lines.length;
    contents.maskedLines += maskedLines.length;
    changes.forEach((change, index) => {
      if (change.masked || maskedChanges.has(index)) contents.masked.push({ address, path: formatPath(change.path) });
    });
  }
  return contents;
}

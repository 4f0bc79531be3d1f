import { MASK, type Report, type Row, type RowId } from '../../model/report.ts';
import type { Review } from '../../model/review.ts';
import { rowName } from '../../render/wording.ts';

/** How a report differs from the one that was open before it. */
export interface Comparison {
  /** A row that isn't here is the same in both. */
  statuses: Partial<Record<RowId, 'new' | 'differs'>>;
  /** The names of the rows that only the earlier report has. */
  gone: string[];
}

interface Fingerprint {
  name: string;
  section: string;
  change: string;
  /** A mask hides some of what changes, so two such rows may differ though they read alike. */
  isMasked: boolean;
  mark?: Review[RowId];
}

export interface CompareOptions {
  /** Both reports are of one input, so the values under their masks are the same. */
  sameSecrets?: boolean;
}

/** A blob, since it goes from one worker to another by way of the page. */
export function fingerprints(report: Report, review: Review): Blob {
  const all = report.summary.rows.map((row): Fingerprint => ({ ...fingerprint(report, row), mark: review[row.id] }));
  return new Blob([JSON.stringify(all)]);
}

/** Notes carry over to the same resource; a tick, only to the same change. Unrelated reports give no comparison. */
export async function compare(
  report: Report,
  earlier: Blob,
  { sameSecrets = false }: CompareOptions = {},
): Promise<{ comparison?: Comparison; review: Review }> {
  const earlierRows = JSON.parse(await earlier.text()) as Fingerprint[];
  const unmatched = new Map(earlierRows.map((row) => [keyOf(row), row]));
  const statuses: Comparison['statuses'] = {};
  const review: Review = {};
  let isRelated = false;

  for (const row of report.summary.rows) {
    const now = fingerprint(report, row);
    const before = unmatched.get(keyOf(now));
    const isSame = now.change === before?.change && (sameSecrets || !(now.isMasked || before.isMasked));
    isRelated = unmatched.delete(keyOf(now)) || isRelated;
    if (!isSame) statuses[row.id] = before ? 'differs' : 'new';
    if (before?.mark) review[row.id] = { note: before.mark.note, reviewed: isSame && before.mark.reviewed };
  }
  const gone = [...unmatched.values()].map((row) => row.name);
  return { comparison: isRelated ? { statuses, gone } : undefined, review };
}

function keyOf({ section, name }: Fingerprint): string {
  return `${section} ${name}`;
}

function fingerprint(report: Report, row: Row): Fingerprint {
  const { changes, notes } = report.detail(row.id);
  const lines = report.lines(row.id).filter((line) => line.change !== undefined);
  // The padding that aligns `=` depends on unchanged neighbours.
  const unpadded = (text: string | null) => text?.replace(/^(\S+) += /, '$1 = ');
  const change = JSON.stringify([
    [row.action, row.imported, row.verdict, row.alerts, row.gist, notes],
    changes.map(({ path }) => path),
    lines.map((line) => [unpadded(line.before), unpadded(line.after)]),
  ]);
  const isMasked = changes.some(({ masked }) => masked) || change.includes(MASK);
  return { name: rowName(row), section: row.section, change, isMasked };
}

import type { Action } from '../model/change-set.ts';
import type { Line, Row, RowId } from '../model/report.ts';
import type { Review, SharedReport } from '../model/review.ts';
import { foldLines } from '../render/fold.ts';
import { LinkError } from './link-error.ts';
import { createMasker } from './mask.ts';

export interface ShareOptions {
  /** `changes`, the default, keeps the changed lines and the blocks round them; `full` keeps whole resources. */
  context?: 'changes' | 'full';
  /** Only these rows. The headline and notices still describe the whole. */
  rows?: readonly RowId[];
  /** Text to mask wherever it appears, on top of what is masked already. */
  mask?: readonly string[];
}

export interface Selection extends SharedReport {
  /** The new id of each row that was kept. */
  ids: Map<RowId, RowId>;
}

const UNKNOWN_LINE = /^\w+ += \(known after apply\)$/;

/** What the receiver gets: the step before every link and export. */
export function selectForSharing({ report, review, partOf }: SharedReport, options: ShareOptions = {}): Selection {
  const { summary } = report;
  if (!summary.shareable) throw new LinkError('unshareable');
  const mask = createMasker(options.mask ?? []);
  const wanted = options.rows && new Set(options.rows);
  const kept = summary.rows.filter((row) => wanted?.has(row.id) ?? true);
  const ids = new Map(kept.map((row, id) => [row.id, id]));
  const isPart = kept.length < summary.rows.length;
  const original = (id: RowId) => kept[id]?.id ?? -1;
  const keptReview: Review = {};
  kept.forEach((row, id) => {
    const entry = review[row.id];
    if (entry) keptReview[id] = mask(entry);
  });
  return {
    report: {
      summary: mask({ ...summary, rows: isPart ? renumber(kept, ids) : kept }),
      detail: (id) => mask(report.detail(original(id))),
      lines(id) {
        const lines = report.lines(original(id));
        return mask(options.context === 'full' ? lines : essentialLines(lines, kept[id]?.action));
      },
    },
    review: keptReview,
    partOf: partOf ?? (isPart ? summary.rows.length : undefined),
    ids,
  };
}

function essentialLines(lines: Line[], action: Action | undefined): Line[] {
  const folded = foldLines(lines, { context: 0, shortest: 1 });
  if (action !== 'read') return folded;
  // A deferred read lists every attribute of its data source as unknown, which tells a reviewer nothing.
  const known = folded.filter(
    ({ depth, before, after }) => depth !== 1 || before !== null || !UNKNOWN_LINE.test(after ?? ''),
  );
  if (known.length === folded.length) return folded;
  const text = `# ${folded.length - known.length} more known after apply`;
  return known.toSpliced(-1, 0, { depth: 1, before: null, after: text, elided: true });
}

function renumber(rows: Row[], ids: Map<RowId, RowId>): Row[] {
  const groups = new Map<RowId, RowId>();
  return rows.map(({ causes = [], ...row }, id) => {
    const group = groups.get(row.group) ?? id;
    groups.set(row.group, group);
    const keptCauses = causes.flatMap((cause) => {
      const renumbered = ids.get(cause.row);
      return renumbered === undefined ? [] : [{ ...cause, row: renumbered }];
    });
    return { ...row, id, group, ...(keptCauses.length > 0 && { causes: keptCauses }) };
  });
}

import type { Row, Section } from '../model/report.ts';
import type { SharedReport } from '../model/review.ts';
import { printableJson } from './prose.ts';

/** Rises only when a field is removed or changes its meaning. */
const FORMAT = 1;

export function renderJson(shared: SharedReport): string {
  const { report, partOf } = shared;
  const { source, complete, headline, notices, providerVersions, rows } = report.summary;
  // Each row is worked out when `JSON.stringify` comes to it, and not kept.
  const section = (name: Section) =>
    rows.filter((row) => row.section === name).map((row) => ({ toJSON: () => describe(row, shared) }));
  const document = {
    format: FORMAT,
    complete,
    partOf,
    headline,
    source,
    providerVersions,
    notices,
    resources: section('resources'),
    outputs: section('outputs'),
    drift: section('drift'),
    data: section('data'),
  };
  return `${printableJson(document)}\n`;
}

/** The fields are named one by one, since scripts depend on them and the Report may change. */
function describe(row: Row, { report, review }: SharedReport) {
  const { alerts, notes, changes, remedies, issues } = report.detail(row.id);
  return {
    id: row.id,
    address: row.address,
    module: row.module,
    type: row.type,
    provider: row.provider,
    unit: row.unit,
    deposed: row.deposed,
    action: row.action,
    verdict: row.verdict,
    alerts,
    gist: row.gist,
    notes,
    group: row.group,
    losesData: row.losesData,
    imported: row.imported,
    causes: row.causes?.map((cause) => ({ ...cause, address: report.summary.rows[cause.row]?.address })),
    changes,
    remedies,
    issues,
    review: review[row.id],
  };
}

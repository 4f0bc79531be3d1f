import type { Row, Section } from '../model/report.ts';
import type { SharedReport } from '../model/review.ts';
import { jsonPieces } from './json-pieces.ts';
import { printableJson } from './prose.ts';

/** Rises only when a field is removed or changes its meaning. */
const FORMAT = 1;

/** In pieces, each row being worked out when its turn comes. */
export function* renderJson(shared: SharedReport): Generator<string> {
  const { report, partOf } = shared;
  const { source, complete, headline, notices, providerVersions, rows } = report.summary;
  const section = (name: Section) =>
    rows
      .values()
      .filter((row) => row.section === name)
      .map((row) => describe(row, shared));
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
  yield* jsonPieces(document).map(printableJson);
  yield '\n';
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

import type { Report, Row, Section } from '../model/report.ts';
import type { SharedReport } from '../model/review.ts';
import { printableJson } from './prose.ts';

/** Rises only when a field is removed or changes its meaning. */
const FORMAT = 1;

export function renderJson({ report, review, partOf }: SharedReport): string {
  const { source, complete, headline, notices, providerVersions, rows } = report.summary;
  const section = (name: Section) =>
    rows.filter((row) => row.section === name).map((row) => ({ ...describe(report, row), review: review[row.id] }));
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

function describe(report: Report, { section: _section, causes, ...row }: Row) {
  return {
    ...row,
    causes: causes?.map((cause) => ({ ...cause, address: report.summary.rows[cause.row]?.address })),
    ...report.detail(row.id),
  };
}

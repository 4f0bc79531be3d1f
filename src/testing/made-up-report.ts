import type { Change, Detail, IssueLink, Line, Report, Row, Summary } from '../model/report.ts';
import type { SharedReport } from '../model/review.ts';

export type MadeUpRow = Partial<Row> & { detail?: Partial<Detail>; lines?: Line[] };

export function madeUpChange(overrides: Partial<Change> = {}): Change {
  return {
    path: ['size'],
    class: 'real',
    gist: '1 → 2',
    title: 'Changed',
    explanation: 'The value changes.',
    basis: { kind: 'plan' },
    issues: [],
    relatedFixes: [],
    remedies: [],
    ...overrides,
  };
}

/** A report that owes nothing to the engine. Each row is a real update unless it says otherwise. */
export function madeUpReport(rows: MadeUpRow[], summary: Partial<Summary> = {}): SharedReport {
  const report: Report = {
    summary: {
      source: { kind: 'plan', format: 'plan JSON' },
      complete: true,
      shareable: true,
      headline: { tone: 'real', verdict: 'Something changes', sentence: 'Terraform lists some changes.' },
      notices: [],
      providerVersions: {},
      rows: rows.map(({ detail: _detail, lines: _lines, ...row }, id) => ({
        id,
        section: 'resources',
        address: `acme_thing.n${id}`,
        module: '',
        type: 'acme_thing',
        provider: 'acme',
        action: 'update',
        verdict: 'real',
        alerts: [],
        gist: 'size: 1 → 2',
        group: id,
        ...row,
      })),
      ...summary,
    },
    detail: (id) => ({
      notes: [],
      alerts: [],
      changes: [madeUpChange()],
      remedies: [],
      issues: [],
      ...rows[id]?.detail,
    }),
    lines: (id) => rows[id]?.lines ?? [{ depth: 1, before: 'size = 1', after: 'size = 2', change: 0 }],
  };
  return { report, review: {} };
}

/** Every optional field is set, and every free text is `text`. */
export function reportFilledWith(text: string): SharedReport {
  const url = 'https://example.com/issues/1';
  const issues: Required<IssueLink>[] = [
    { id: text, url, title: text, explanation: text, versions: text, alsoReported: [url] },
  ];
  const remedies = [{ text, snippet: { language: 'shell' as const, code: text } }];
  const change: Required<Change> = {
    path: [text, 0],
    class: 'server-default',
    incidental: true,
    forcesReplacement: true,
    masked: true,
    gist: text,
    title: text,
    explanation: text,
    basis: { kind: 'issue', id: text },
    assumption: text,
    hint: text,
    issues,
    relatedFixes: [{ kind: 'update-ignored', version: text, url }],
    trackerSearch: url,
    remedies,
  };
  const detail: Required<Detail> = {
    notes: [text],
    alerts: [{ kind: 'needless-replacement', message: text }],
    changes: [change, { ...change, incidental: undefined }],
    remedies,
    issues,
  };
  const lines: Required<Line>[] = [{ depth: 0, before: text, after: null, change: 1, elided: true }];
  const row: Required<Omit<Row, 'id'>> = {
    section: 'resources',
    address: text,
    module: text,
    type: text,
    provider: text,
    action: 'replace',
    verdict: 'server-default',
    alerts: ['needless-replacement'],
    gist: text,
    group: 0,
    losesData: true,
    imported: true,
    causes: [{ row: 1, certain: false }],
    unit: text,
    deposed: text,
  };
  const states = { before: { name: text, serial: 1 }, after: { name: text, serial: 2 }, orderedBy: 'serial' as const };
  const { report } = madeUpReport(
    [
      {
        ...row,
        detail,
        lines: [
          { depth: 0, before: text, after: text },
          { depth: 1, before: null, after: text, change: 1 },
        ],
      },
      { address: text, gist: text, verdict: 'cosmetic', detail, lines },
    ],
    {
      source: { kind: 'states', format: text, tool: text, states },
      complete: false,
      headline: { tone: 'incomplete', verdict: 'Incomplete', sentence: text },
      notices: [{ level: 'incomplete', message: text, lines: [text] }],
      providerVersions: { acme: text },
    },
  );
  return { report, review: { 0: { reviewed: true, note: `Note: ${text}` } }, partOf: 3 };
}

/** All that a report returns, as plain data. */
export function spelledOut({ report, review, partOf }: SharedReport) {
  const rows = report.summary.rows.map(({ id }) => ({ detail: report.detail(id), lines: report.lines(id) }));
  return { summary: report.summary, rows, review, partOf };
}

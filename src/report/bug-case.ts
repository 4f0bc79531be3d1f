import type { Detail, Line, Row, Summary } from '../model/report.ts';

/** Made from the Report alone, so it holds no secret. The address is left out: it names the team's estate, and no rule reads it. */
export function bugCase(
  { source, providerVersions }: Summary,
  row: Row,
  { changes }: Detail,
  lines: readonly Line[],
): string {
  const { type, provider, section, action, verdict, alerts } = row;
  const side = (name: 'before' | 'after') =>
    lines.flatMap((line) => (line[name] === null ? [] : '  '.repeat(line.depth) + line[name]));
  const found = changes.map(({ path, class: changeClass, incidental, basis }) => ({
    path,
    class: changeClass,
    incidental,
    basis,
  }));
  const input = { format: source.format, tool: source.tool, providerVersion: providerVersions[provider], section };
  const report = { 'plansift-case': 1, expected: '', why: '', input, type, action, verdict, alerts, changes: found };
  return `${JSON.stringify({ ...report, before: side('before'), after: side('after') }, undefined, 2)}\n`;
}

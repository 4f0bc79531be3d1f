import { ALERT_LABELS } from '../model/classes.ts';
import { figure, plural } from '../model/counts.ts';
import { formatPath } from '../model/path.ts';
import type { Change, Detail, Line, Row } from '../model/report.ts';
import type { Review, SharedReport } from '../model/review.ts';
import { allIssues, allRemedies, findings, reasons, weightyChanges } from './findings.ts';
import { foldLines, isNegligible, withoutNoise } from './fold.ts';
import { clip, code, fenced, link, prose, shorten } from './markdown-syntax.ts';
import { isGrave, type Chapter, type Group } from './outline.ts';
import { printable } from './prose.ts';
import { changeLabel, rowLabels, rowName, rowNotes } from './wording.ts';

const MOST = { diffLines: 40, names: 10, findings: 8, note: 2_000 };

export function renderEntry(group: Group, { folded }: Chapter, review: Review): string {
  const [row] = group;
  const named = group.slice(0, isGrave(row) ? 10 * MOST.names : MOST.names);
  const names = named.map((member) => code(clip(rowName(member)))).join(', ');
  const others = group.length > named.length ? ` and ${figure(group.length - named.length)} more` : '';
  const labels = [...rowLabels(row), ...row.alerts.map((kind) => ALERT_LABELS[kind].toLowerCase())].join(', ');
  const notes = group.flatMap((member) => {
    const note = review[member.id]?.note;
    return note
      ? [`> **Note on** ${code(clip(rowName(member)))}: ${prose(clip(note.replace(/\s+/g, ' '), MOST.note))}`]
      : [];
  });
  const gist = folded && row.gist ? ` · ${code(clip(row.gist))}` : '';
  return [`**${labels}** · ${names}${others}${gist}`, ...notes].join('\n\n');
}

export function renderBriefBody(row: Row, shared: SharedReport): string {
  return paragraphs([bullets(explain(row, shared.report.detail(row.id), shared))]);
}

export function renderBody(row: Row, shared: SharedReport): string {
  const whole = shared.report.detail(row.id);
  const detail = { ...whole, changes: weightyChanges(whole.changes) };
  const isWhole = detail.changes.every((change) => change.path.length === 0);
  const diff = isWhole ? [] : diffLines(shared.report.lines(row.id), whole.changes);
  return paragraphs([
    ...detail.alerts.map(({ kind, message }) => `> **${ALERT_LABELS[kind]}:** ${prose(message)}`),
    diff.length > 0 ? fenced('diff', shorten(diff, MOST.diffLines).join('\n')) : '',
    bullets(explain(row, detail, shared)),
    ...allRemedies(detail).flatMap(({ text, snippet }) => [
      prose(text),
      snippet ? fenced(snippet.language, snippet.code) : '',
    ]),
  ]);
}

function explain(row: Row, detail: Detail, { report }: SharedReport): string[] {
  const explained = findings(detail.changes.filter((change) => !change.incidental)).flatMap((finding) => {
    const why = reasons(finding[0]);
    const paths = finding.slice(0, MOST.names).map((change) => code(clip(formatPath(change.path))));
    return why.length > 0 ? [`**${changeLabel(finding[0])}** ${paths.join(', ')}: ${prose(why.join(' '))}`] : [];
  });
  return [
    ...explained.slice(0, MOST.findings),
    ...(explained.length > MOST.findings
      ? [`and ${plural(explained.length - MOST.findings, 'more explanation')}`]
      : []),
    ...rowNotes(row, detail, report.summary).map(prose),
    ...allIssues(detail).map(({ title, url, versions }) =>
      `Known issue: ${link(title, url)} ${prose(versions ?? '')}`.trim(),
    ),
  ];
}

function diffLines(lines: Line[], changes: Change[]): string[] {
  const hasWeight = changes.some((change) => !isNegligible(change));
  const shown = foldLines(hasWeight ? withoutNoise(lines, changes) : lines, { context: 0, shortest: 1 }).filter(
    (line) => !line.elided,
  );
  if (shown.every((line) => line.change === undefined)) return [];
  return shown.flatMap(({ depth, before, after, change }) => {
    const signed = (sign: string, text: string | null) =>
      text === null ? [] : [`${sign} ${'  '.repeat(depth)}${printable(text)}`];
    if (change === undefined) return signed(' ', after ?? before);
    return before === after ? signed('!', after) : [...signed('-', before), ...signed('+', after)];
  });
}

function bullets(items: string[]): string {
  return items
    .filter(Boolean)
    .map((item) => `- ${item}`)
    .join('\n');
}

function paragraphs(blocks: string[]): string {
  return blocks
    .filter(Boolean)
    .map((block) => `\n\n${block}`)
    .join('');
}

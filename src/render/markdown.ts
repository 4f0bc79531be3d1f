import { ALERT_LABELS } from '../model/classes.ts';
import { formatPath } from '../model/path.ts';
import type { Change, Detail, Headline, Line, Row } from '../model/report.ts';
import type { Review, SharedReport } from '../model/review.ts';
import { allIssues, allRemedies, findings, reasons } from './findings.ts';
import { foldLines, isNegligible, withoutNoise } from './fold.ts';
import { code, fenced, link, prose } from './markdown-syntax.ts';
import { outline, tally, type Chapter, type Group } from './outline.ts';
import { printable } from './prose.ts';
import { causeSentence, changeLabel, partSentence, plural, rowLabels, rowName, sourceLine } from './wording.ts';

/** The most that GitHub takes in a comment. */
export const COMMENT_LIMIT = 65_536;

/** Kept back for headings, and for saying what was left out. */
const RESERVE = 2_000;
const MOST = { diffLines: 40, lineLength: 240, names: 10, findings: 8, noticeLines: 10, opening: 12_000, body: 16_000 };

const ICONS: Record<Headline['tone'], string> = {
  incomplete: '⚠️',
  danger: '🛑',
  real: '🔶',
  noise: '✅',
  empty: '✅',
};

export interface MarkdownOptions {
  /** A link to the full report, which goes last. */
  link?: string;
}

/** A pull request comment. Where room runs out, naming every row comes before explaining any. */
export function renderMarkdown(shared: SharedReport, options: MarkdownOptions = {}): string {
  const opening = renderOpening(shared);
  const closing = renderClosing(shared, options.link);
  let room = COMMENT_LIMIT - RESERVE - opening.length - closing.length;
  const take = (cost: number) => (room -= cost) >= 0;

  const chapters = outline(shared.report.summary).map((chapter) => {
    const entries: { group: Group; text: string }[] = [];
    for (const group of chapter.groups) {
      const text = room > 0 ? renderEntry(group, chapter, shared.review) : '';
      if (!take(text.length + 2)) break;
      entries.push({ group, text });
    }
    return { ...chapter, entries };
  });

  let unexplained = 0;
  for (const { entries, folded } of chapters) {
    for (const entry of entries) {
      const body = room > 0 ? (folded ? renderBriefBody : renderBody)(entry.group[0], shared) : '';
      // One outsize row mustn't use up the room of all that follow it.
      if (body.length <= MOST.body && take(body.length)) entry.text += body;
      else unexplained += entry.group.length;
    }
  }

  const sections = chapters.map(({ entries, ...chapter }) => {
    const leftOut = entries.reduce((rest, entry) => rest - entry.group.length, chapter.count);
    const texts = entries.map((entry) => entry.text);
    return renderChapter(chapter, leftOut > 0 ? [...texts, `**${leftOut} more left out** to fit a comment.`] : texts);
  });
  const apology = unexplained > 0 ? [`_Details of ${plural(unexplained, 'row')} were left out to fit a comment._`] : [];
  return `${[opening, ...sections, ...apology, closing].join('\n\n')}\n`;
}

function renderOpening(shared: SharedReport): string {
  const { summary } = shared.report;
  const { tone, verdict, sentence } = summary.headline;
  const counts = tally(summary).map(({ text }) => text);
  const blocks = [
    `## ${ICONS[tone]} ${prose(clip(verdict))}`,
    prose(clip(sentence, 2_000)),
    counts.join(' · '),
    partSentence(shared),
  ];
  let room = MOST.opening;
  const notices = summary.notices
    .map(({ level, message, lines = [] }) => {
      const label = level === 'info' ? '' : `**${level === 'incomplete' ? 'Incomplete' : 'Warning'}:** `;
      const quoted = lines.length > 0 ? `\n\n${fenced('text', shorten(lines, MOST.noticeLines).join('\n'))}` : '';
      return `> ${label}${prose(message)}${quoted}`;
    })
    .filter((notice) => (room -= notice.length + 2) >= 0);
  const leftOut = summary.notices.length - notices.length;
  return [...blocks, ...notices, leftOut > 0 && `**${plural(leftOut, 'more notice')} left out.**`]
    .filter(Boolean)
    .join('\n\n');
}

function renderClosing({ report }: SharedReport, url: string | undefined): string {
  const credit = `<sub>plansift · ${prose(clip(sourceLine(report.summary.source)))}</sub>`;
  if (url === undefined) return credit;
  if (url.length > COMMENT_LIMIT / 2)
    return `${credit}\n\n_The link was left out: it is too long for a comment. A short link would fit._`;
  return `${credit}\n\n[Open the full report](<${url.replace(/[\s<>\\]/g, encodeURIComponent)}>)`;
}

function renderChapter({ title, count, folded }: Chapter, entries: string[]): string {
  const heading = `${title} (${count})`;
  if (!folded) return [`### ${heading}`, ...entries].join('\n\n');
  return [`<details><summary>${heading}</summary>`, ...entries, '</details>'].join('\n\n');
}

function renderEntry(group: Group, { folded }: Chapter, review: Review): string {
  const [row] = group;
  const isGrave = row.alerts.length > 0 || row.action === 'delete' || row.verdict === 'replacement';
  const named = group.slice(0, isGrave ? 10 * MOST.names : MOST.names);
  const names = named.map((member) => code(clip(rowName(member)))).join(', ');
  const others = group.length > named.length ? ` and ${group.length - named.length} more` : '';
  const labels = [...rowLabels(row), ...row.alerts.map((kind) => ALERT_LABELS[kind].toLowerCase())].join(', ');
  const notes = group.flatMap((member) => {
    const note = review[member.id]?.note;
    return note
      ? [`> **Note on** ${code(clip(rowName(member)))}: ${prose(clip(note.replace(/\s+/g, ' '), 2_000))}`]
      : [];
  });
  const gist = folded && row.gist ? ` · ${code(clip(row.gist))}` : '';
  return [`**${labels}** · ${names}${others}${gist}`, ...notes].join('\n\n');
}

function renderBriefBody(row: Row, shared: SharedReport): string {
  return paragraphs([bullets(explain(row, shared.report.detail(row.id), shared))]);
}

function renderBody(row: Row, shared: SharedReport): string {
  const detail = shared.report.detail(row.id);
  const isWhole = row.action === 'create' || row.action === 'delete';
  const diff = isWhole ? [] : diffLines(shared.report.lines(row.id), detail.changes);
  return paragraphs([
    ...detail.alerts.map(({ kind, message }) => `> **${ALERT_LABELS[kind]}:** ${prose(message)}`),
    diff.length > 0 ? fenced('diff', shorten(diff, MOST.diffLines).join('\n')) : code(clip(row.gist)),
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
    ...[...detail.notes, causeSentence(row, report.summary) ?? ''].map(prose),
    ...allIssues(detail).map(({ title, url, versions }) =>
      `Known issue: ${link(title, url)} ${prose(versions ?? '')}`.trim(),
    ),
  ];
}

function diffLines(lines: Line[], changes: Change[]): string[] {
  const hasWeight = changes.some((change) => !isNegligible(change));
  const shown = foldLines(hasWeight ? withoutNoise(lines, changes) : lines, { context: 0 }).filter(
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

function shorten(lines: string[], most: number): string[] {
  const kept = lines.slice(0, most).map((line) => clip(line));
  return lines.length > most ? [...kept, `# ${plural(lines.length - most, 'more line')} left out`] : kept;
}

function clip(text: string, most = MOST.lineLength): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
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

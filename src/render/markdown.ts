import { figure, plural } from '../model/counts.ts';
import type { Headline } from '../model/report.ts';
import type { SharedReport } from '../model/review.ts';
import { renderBody, renderBriefBody, renderEntry } from './markdown-row.ts';
import { clip, fenced, prose, shorten } from './markdown-syntax.ts';
import { outline, tally, type Chapter, type Group } from './outline.ts';
import { partSentence, sourceLine } from './wording.ts';

/** The most that GitHub takes in a comment. */
export const COMMENT_LIMIT = 65_536;

/** Kept back for headings, and for saying what was left out. */
const RESERVE = 2_000;
const MOST = { noticeLines: 10, notices: 12_000, sentence: 2_000, body: 16_000 };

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
    prose(clip(sentence, MOST.sentence)),
    counts.join(' · '),
    partSentence(shared),
  ];
  let room = MOST.notices;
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
  const heading = `${title} (${figure(count)})`;
  if (!folded) return [`### ${heading}`, ...entries].join('\n\n');
  return [`<details><summary>${heading}</summary>`, ...entries, '</details>'].join('\n\n');
}

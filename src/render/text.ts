import { ALERT_LABELS, type ChangeClass } from '../model/classes.ts';
import { figure, plural } from '../model/counts.ts';
import { formatPath } from '../model/path.ts';
import type { Change, Detail, Headline, Report, Summary } from '../model/report.ts';
import { allIssues, allRemedies, findings, reasons, weightyChanges } from './findings.ts';
import { isGrave, outline, tally, type Chapter, type Group } from './outline.ts';
import { Terminal, type Style, type TerminalOptions } from './terminal.ts';
import { ACTION_SIGNS, changeLabel, rowLabels, rowName, rowNotes, sourceLine } from './wording.ts';

export interface TextOptions extends TerminalOptions {
  /** Explain noise too, and shorten no list. */
  all?: boolean;
}

const TONES: Record<Headline['tone'], Style> = {
  incomplete: 'yellow',
  danger: 'red',
  real: 'yellow',
  noise: 'green',
  empty: 'green',
};
const COLOURS: Record<ChangeClass, Style> = {
  replacement: 'red',
  real: 'yellow',
  'server-default': 'cyan',
  cosmetic: 'green',
};

/** How many of a kind are listed before "and N more". */
const BRIEF = { addresses: 5, changes: 12, foldedGroups: 20 };

export function renderText(report: Report, options: TextOptions = {}): string {
  const page = new TextPage(report, options);
  page.writeHeadline(report.summary);
  for (const chapter of outline(report.summary)) page.writeChapter(chapter);
  return page.finish();
}

class TextPage {
  private readonly report: Report;
  private readonly options: TextOptions;
  private readonly out: Terminal;
  private isShortened = false;

  constructor(report: Report, options: TextOptions) {
    this.report = report;
    this.options = options;
    this.out = new Terminal(options);
  }

  writeHeadline(summary: Summary): void {
    const { out } = this;
    out.line(0, out.paint(summary.headline.verdict, 'bold', TONES[summary.headline.tone]));
    out.prose(0, summary.headline.sentence);
    const counts = tally(summary).map(({ verdict, text }) => out.paint(text, COLOURS[verdict]));
    out.line(0, [...counts, out.paint(sourceLine(summary.source), 'dim')].join(' · '));
    for (const { level, message, lines = [] } of summary.notices) {
      out.blank();
      if (level === 'info') out.prose(0, message, 'dim');
      else out.prose(0, `${level === 'incomplete' ? 'Incomplete' : 'Warning'}: ${message}`, 'yellow');
      for (const line of lines) out.verbatim(4, line);
    }
  }

  writeChapter({ title, folded, count, groups }: Chapter): void {
    const { out } = this;
    out.blank();
    out.line(0, out.paint(`${title} (${figure(count)})`, 'bold', 'underline'));
    if (folded && !this.options.all) {
      this.isShortened = true;
      this.writeSome(groups, BRIEF.foldedGroups, 2, (group) => this.writeFolded(group));
    } else {
      for (const group of groups) this.writeGroup(group);
    }
  }

  finish(): string {
    if (this.isShortened) {
      this.out.blank();
      this.out.line(0, this.out.paint('Add --all to list and explain everything.', 'dim'));
    }
    return this.out.toString();
  }

  private writeFolded(group: Group): void {
    const [row] = group;
    const others = group.length > 1 ? ` and ${figure(group.length - 1)} more` : '';
    this.out.line(2, `${this.heading(group)}${others}  ${this.labels(group)}`);
    this.out.line(6, this.out.paint(row.gist, 'dim'));
  }

  private writeGroup(group: Group): void {
    const { out } = this;
    const [row, ...others] = group;
    const detail = this.report.detail(row.id);
    out.blank();
    out.line(2, `${this.heading(group)}  ${this.labels(group)}`);
    this.writeSome(others, isGrave(row) ? Infinity : BRIEF.addresses - 1, 4, (other) =>
      out.line(2, this.heading([other])),
    );
    for (const { kind, message } of detail.alerts) out.prose(6, `${ALERT_LABELS[kind]}: ${message}`, 'red');
    const changes = this.options.all ? detail.changes : weightyChanges(detail.changes);
    // A change with no path is the action itself, which the heading and the notes already tell.
    this.writeChanges(changes.filter((change) => change.path.length > 0));
    if (changes.length < detail.changes.length) {
      this.isShortened = true;
      out.line(
        6,
        out.paint(`and ${plural(detail.changes.length - changes.length, 'noisy or incidental change')}`, 'dim'),
      );
    }
    for (const note of rowNotes(row, detail, this.report.summary)) out.prose(6, note, 'dim');
    this.writeAdvice({ ...detail, changes });
  }

  private writeChanges(changes: Change[]): void {
    const { out } = this;
    const entries = findings(changes).flatMap((finding) =>
      finding.map((change) => ({ change, isLast: change === finding.at(-1) })),
    );
    this.writeSome(entries, BRIEF.changes, 6, ({ change, isLast }) => {
      const label = out.paint(changeLabel(change).toLowerCase(), change.incidental ? 'dim' : COLOURS[change.class]);
      out.line(6, `${out.paint(`${formatPath(change.path)}: ${change.gist}`)}  ${label}`);
      if (isLast) for (const reason of reasons(change)) out.prose(8, reason, 'dim');
    });
  }

  private writeAdvice(detail: Detail): void {
    const { out } = this;
    for (const { title, url, versions } of allIssues(detail)) {
      out.prose(6, `Known issue: ${title}${versions ? ` (${versions})` : ''}`);
      out.line(8, out.paint(url, 'underline'));
    }
    for (const { text, snippet } of allRemedies(detail)) {
      out.prose(6, `→ ${text}`);
      if (snippet) out.verbatim(10, snippet.code, 'cyan');
    }
  }

  private writeSome<T>(items: T[], limit: number, indent: number, write: (item: T) => void): void {
    const shown = this.options.all || items.length <= limit + 1 ? items : items.slice(0, limit);
    shown.forEach(write);
    if (shown.length === items.length) return;
    this.isShortened = true;
    this.out.line(indent, this.out.paint(`and ${figure(items.length - shown.length)} more`, 'dim'));
  }

  private heading([row]: Group): string {
    const sign = this.out.paint(ACTION_SIGNS[row.action], row.verdict ? COLOURS[row.verdict] : 'dim');
    return `${sign} ${this.out.paint(rowName(row), 'bold')}`;
  }

  private labels([row]: Group): string {
    const colour = row.action === 'delete' ? 'red' : row.verdict ? COLOURS[row.verdict] : 'dim';
    return this.out.paint(rowLabels(row).join(', '), colour);
  }
}

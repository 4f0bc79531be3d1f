import { plural } from '../model/counts.ts';
import { isPlainUrl, printable, printableLines, proseSpans } from './prose.ts';

const LONGEST_LINE = 240;

/**
 * Words that GitHub or GitLab would turn into a mention, a reference, an emoji or a link. They do that after Markdown
 * is parsed, so a backslash is no defence; only code is left alone.
 */
const LIVE_WORD = /[@#]|:\/\/|www\.|:[\w+-]+:|[!&~%$^][\w"]|GH-\d/i;

/** Prose as one line of Markdown in which nothing but its code spans is markup. */
export function prose(text: string): string {
  const spans = proseSpans(printable(text)).flatMap((span) =>
    span.isCode ? [span] : span.text.split(/( +)/).map((word) => ({ text: word, isCode: LIVE_WORD.test(word) })),
  );
  let markdown = '';
  let pending = '';
  // Two code spans that touched would run their backticks together.
  for (const span of spans) {
    if (span.isCode) pending += span.text;
    else if (span.text) [markdown, pending] = [markdown + code(pending) + escapeText(span.text), ''];
  }
  return (markdown + code(pending)).trim().replace(/^(\d*)([-+=/.)])/, '$1\\$2');
}

export function code(text: string): string {
  if (text === '') return '';
  const safe = printable(text);
  const ticks = '`'.repeat(longestBacktickRun(safe) + 1);
  const padding = /^[` ]|[` ]$/.test(safe) ? ' ' : '';
  return ticks + padding + safe + padding + ticks;
}

export function fenced(language: string, text: string): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(text) + 1));
  return [fence + language, ...printableLines(text), fence].join('\n');
}

export function link(label: string, url: string): string {
  return isPlainUrl(url) ? `[${prose(label)}](<${url}>)` : prose(label);
}

export function shorten(lines: string[], most: number): string[] {
  const kept = lines.slice(0, most).map((line) => clip(line));
  return lines.length > most ? [...kept, `# ${plural(lines.length - most, 'more line')} left out`] : kept;
}

export function clip(text: string, most = LONGEST_LINE): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

function escapeText(text: string): string {
  return text.replace(/[\\`*_[\]<>|~&$!{]/g, '\\$&');
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

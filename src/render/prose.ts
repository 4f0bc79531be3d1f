export interface Span {
  text: string;
  isCode: boolean;
}

/** Splits a report's prose at its backticks. One without a partner is text. */
export function proseSpans(prose: string): Span[] {
  return prose
    .split(/`([^`]+)`/)
    .map((text, index) => ({ text, isCode: index % 2 === 1 }))
    .filter((span) => span.text !== '');
}

/** Control codes, line separators, and the marks that reorder text on screen. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

/** One line that shows as what it is, in a terminal or on a page. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    if (character === '\t') return '  ';
    return character === '\n' ? '\\n' : unicodeEscape(character);
  });
}

export function printableLines(text: string): string[] {
  return text.split(/\r?\n/).map(printable);
}

/** `JSON.stringify` escapes only the ASCII controls. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(UNPRINTABLE, unicodeEscape);
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Safe to follow, and safe unescaped in Markdown and in an attribute. */
export function isPlainUrl(url: string): boolean {
  return /^https:\/\/[\w.~:/?#@!$&*+,;=%'()[\]-]+$/.test(url);
}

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
// oxlint-disable-next-line no-control-regex
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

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
export function printableJson(json: string): string {
  return json.replace(UNPRINTABLE, unicodeEscape);
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Safe to follow, and safe unescaped in Markdown and in an attribute. */
export function isPlainUrl(url: string): boolean {
  return /^https:\/\/[\w.~:/?#@!$&*+,;=%'()[\]-]+$/.test(url);
}

import { cached } from '../model/collections.ts';
import { isPlainUrl, printable, proseSpans } from './prose.ts';

class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}
export type { Markup };

type Content = Markup | string | number | false | undefined | Content[];

/** The literals of each template, without the line breaks and indentation that lay out its source. */
const compacted = new WeakMap<TemplateStringsArray, string[]>();

/** Printable ASCII that means nothing to HTML, as most text is. */
const NEEDS_NO_ESCAPE = /^[ !#-%(-;=?-~]*$/;

/** A template in which every value is text, unless it came from another such template. */
export function markup(template: TemplateStringsArray, ...values: Content[]): Markup {
  const literals = cached(compacted, template, () => template.map((literal) => literal.replace(/\n\s*/g, '')));
  let source = literals[0]!;
  for (let at = 0; at < values.length; at++) source += toSource(values[at]) + literals[at + 1]!;
  return new Markup(source);
}

function toSource(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.reduce<string>((source, item) => source + toSource(item), '');
  if (content === false || content === undefined) return '';
  const text = String(content);
  if (NEEDS_NO_ESCAPE.test(text)) return text;
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function prose(text: string): Markup {
  return markup`${proseSpans(text).map((span) => (span.isCode ? markup`<code>${span.text}</code>` : span.text))}`;
}

export function multiline(text: string): Markup {
  return markup`${text.split(/\r?\n/).map((line, index) => [index > 0 && markup`<br>`, line])}`;
}

export function link(label: string, url: string): Markup {
  return isPlainUrl(url) ? markup`<a href="${url}" rel="noreferrer">${prose(label)}</a>` : prose(label);
}

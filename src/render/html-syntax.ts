import { isPlainUrl, printable, proseSpans } from './prose.ts';

class Markup {
  constructor(readonly source: string) {}
}
export type { Markup };

type Content = Markup | string | number | false | undefined | Content[];

/** A template in which every value is text, unless it came from another such template. */
export function markup(literals: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(literals.map((literal, index) => literal.replace(/\n\s*/g, '') + toSource(values[index])).join(''));
}

function toSource(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(toSource).join('');
  if (content === false || content === undefined) return '';
  return printable(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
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

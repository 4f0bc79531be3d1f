import { MASK } from '../model/report.ts';

/** Fields that hold one of a fixed set of our own words, which masking "real" or "plan" must not break. */
const FIXED_WORDS = new Set([
  'action',
  'alerts',
  'class',
  'kind',
  'language',
  'level',
  'orderedBy',
  'section',
  'tone',
  'verdict',
]);
const URLS = new Set(['url', 'alsoReported', 'trackerSearch']);

/** Where a link is masked it has to stay a link, and this one leads nowhere. */
const MASKED_URL = 'https://masked.invalid/';

/** A shorter overlap with a shortened value is likelier chance than a piece of the secret. */
const SHORTEST_PIECE = 4;

export type Masker = <T>(value: T) => T;

/** Masks the terms, in any case, wherever they are in a piece of a report. */
export function createMasker(terms: readonly string[]): Masker {
  const forms = [...new Set(terms.flatMap(spellings))].sort((a, b) => b.length - a.length);
  if (forms.length === 0) return (value) => value;
  const pattern = new RegExp([MASK, ...forms].map((form) => RegExp.escape(form)).join('|'), 'gi');
  const maskText = (text: string) => maskCutEdges(text.replace(pattern, MASK), forms);

  function mask(value: unknown, field: string): unknown {
    if (typeof value === 'string') {
      if (FIXED_WORDS.has(field)) return value;
      const masked = maskText(value);
      return URLS.has(field) && masked !== value ? MASKED_URL : masked;
    }
    if (Array.isArray(value)) return value.map((item) => mask(item, field));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, mask(member, name)]));
  }
  return <T>(value: T) => mask(value, '') as T;
}

/** A report shows a multi-line value line by line, and others quoted, or inside a URL. */
function spellings(term: string): string[] {
  const quote = (text: string) => JSON.stringify(text).slice(1, -1);
  return term
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '')
    .flatMap((line) => [
      line,
      quote(line),
      quote(quote(line)),
      quote(line).replace(/([$%])\{/g, '$1$1{'),
      new URLSearchParams({ '': line }).toString().slice(1).replaceAll('+', '%20'),
    ])
    .map((form) => form.toLowerCase());
}

/** Gists shorten long values with an ellipsis, which can leave a piece of a term beside it. */
function maskCutEdges(text: string, forms: readonly string[]): string {
  if (!text.includes('…')) return text;
  return text
    .split('…')
    .map((part, index, parts) => {
      const start = index > 0 ? longestPiece(forms, part, (length) => part.slice(0, length)) : 0;
      const rest = part.slice(start);
      const end = index < parts.length - 1 ? longestPiece(forms, rest, (length) => rest.slice(-length)) : 0;
      return (start ? MASK : '') + rest.slice(0, rest.length - end) + (end ? MASK : '');
    })
    .join('…');
}

function longestPiece(forms: readonly string[], text: string, edge: (length: number) => string): number {
  let length = 0;
  while (length < text.length && forms.some((form) => form.includes(edge(length + 1).toLowerCase()))) length++;
  return length >= SHORTEST_PIECE ? length : 0;
}

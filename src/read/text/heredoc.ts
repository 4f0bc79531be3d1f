import { skipSpaces, type Cursor } from './cursor.ts';
import { endsResource } from './landmarks.ts';
import type { Entry, Heredoc, Marker } from './syntax.ts';
import { joinWrappedText } from './wrapped.ts';

const END = /EOT,?(?: -> .*| # forces replacement,?)?[ \t]*$/y;

/** Counted from the column of the key, where the closing `EOT` stands too. */
const MARKER_OFFSET = 2;
const TEXT_OFFSET = 4;

interface TextLine {
  marker: Marker;
  text: string;
}

/** Fills in a heredoc's text, and stops at its closing line. Returns false if there is none. */
export function readHeredoc(cursor: Cursor, entry: Entry, heredoc: Heredoc, compared: boolean): boolean {
  const start = cursor.index;
  const closed = seekEnd(cursor, entry.column);
  const base = closed ? skipSpaces(cursor.peek(), 0) : entry.column;
  const printed = cursor.since(start);
  let lines = printed.map((line) => byColumn(line, base));
  if (lines.includes(undefined)) {
    // Without columns, a YAML dash reads like a removal. Only a changed heredoc has markers at all.
    const changed = entry.marker === '~';
    const whole = closed && base > 0 ? joinWrappedText(printed) : printed;
    lines = whole.map((line) => (changed ? byFirstSign(line) : { marker: '', text: line }));
    // The change may also lie in the indentation that is lost.
    if (entry.marker && compared) cursor.doubts++;
  }
  heredoc.before = textWithout('+', lines);
  heredoc.after = textWithout('-', lines);
  return closed;
}

/** An `EOT` in the text is indented like the text; the closing one stands to the left of all of it. */
function seekEnd(cursor: Cursor, keyColumn: number): boolean {
  let leftmost: number | undefined;
  for (; !cursor.done; cursor.index++) {
    const line = cursor.peek();
    const indent = skipSpaces(line, 0);
    if (indent === line.length) continue;
    END.lastIndex = indent;
    if (END.test(line) && (indent <= keyColumn || indent + MARKER_OFFSET <= (leftmost ?? 0))) return true;
    if (indent + MARKER_OFFSET < keyColumn && endsResource(line)) return false;
    leftmost = Math.min(leftmost ?? indent, indent);
  }
  return false;
}

function byColumn(line: string, base: number): TextLine | undefined {
  const textColumn = base + TEXT_OFFSET;
  const indent = skipSpaces(line, 0);
  const text = line.slice(textColumn);
  if (indent >= textColumn || indent === line.length) return { marker: '', text };
  const marker = line[indent];
  if (marker !== '+' && marker !== '-') return undefined;
  const textStart = skipSpaces(line, indent + 1);
  if (indent === base + MARKER_OFFSET)
    return textStart >= Math.min(textColumn, line.length) ? { marker, text } : undefined;
  // Atlantis moves a leading sign to column 0, a YAML dash too. Only a marker leaves the text at its usual column.
  return indent === 0 && textStart === textColumn ? { marker, text } : undefined;
}

function byFirstSign(line: string): TextLine {
  const text = line.trimStart();
  const marker = text[0];
  const marked = (marker === '+' || marker === '-') && (text[1] ?? ' ') === ' ';
  return marked ? { marker, text: text.slice(2) } : { marker: '', text };
}

function textWithout(marker: Marker, lines: (TextLine | undefined)[]): string {
  let text = '';
  for (const line of lines) if (line && line.marker !== marker) text += `${line.text}\n`;
  return text;
}

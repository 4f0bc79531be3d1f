import { UNKNOWN } from '../../model/value.ts';
import { skipSpaces } from './cursor.ts';
import { LineScanner } from './line-scanner.ts';
import { newEntry, type Entry, type Marker, type Term } from './syntax.ts';

const NAME = /[A-Za-z_\u0080-\uffff][\w\u0080-\uffff-]*/y;
const HIDDEN = /^[ \t]*(?:# )?\((\d+) unchanged (attribute|element|block)s? hidden\),?[ \t]*$/;
const UNREAD: Term = { kind: 'unread' };

/** One line of a resource's body. Where only its key makes sense, the entry's term is `unread`. */
export function parseEntryLine(line: string): Entry | undefined {
  const scanner = new LineScanner(line);
  if (scanner.done) return undefined;
  if (scanner.sees('#')) return parseHidden(line);
  const marker = readMarker(scanner);
  const entry = newEntry(marker, scanner.position, UNREAD);
  readKey(scanner, entry);
  const term = scanner.term();
  if (term) {
    entry.term = term;
    if (readRest(scanner, entry) && (!entry.block || isBlockBody(term))) return entry;
  }
  if (entry.key === undefined || entry.block) return parseHidden(line);
  entry.term = UNREAD;
  entry.next = undefined;
  entry.forcesReplacement = line.includes('# forces replacement');
  return entry;
}

/** What may follow a value, on its own line or on its closing line: an arrow, a comma, comments. */
export function readRest(scanner: LineScanner, entry: Entry): boolean {
  while (!scanner.done) {
    if (!entry.next && scanner.take('->')) {
      entry.next = scanner.term();
      if (!entry.next) return false;
    } else if (scanner.take('# forces replacement') || scanner.take('# whitespace changes force replacement')) {
      entry.forcesReplacement = true;
    } else if (scanner.take('# whitespace changes')) {
      entry.marker ||= '~';
    } else if (!scanner.take(',')) return false;
  }
  return true;
}

function readMarker(scanner: LineScanner): Marker {
  const { line, position } = scanner;
  // Atlantis writes `~` as `!`.
  const sign = line[position] === '!' ? '~' : line[position];
  if (sign !== '+' && sign !== '-' && sign !== '~') return '';
  const next = skipSpaces(line, position + 1);
  if (next === position + 1) return '';
  scanner.position = next;
  return sign;
}

function readKey(scanner: LineScanner, entry: Entry): void {
  const quoted = scanner.string();
  const key = quoted ?? scanner.match(NAME);
  if (key === undefined) return;
  if (scanner.take('=')) entry.quoted = quoted !== undefined;
  else {
    const label = scanner.string();
    if (!scanner.sees('{') && !scanner.sees('(known')) {
      scanner.position = entry.column;
      return;
    }
    entry.block = true;
    entry.label = label;
  }
  entry.key = key;
}

function isBlockBody(term: Term): boolean {
  return term.kind === 'object' || (term.kind === 'plain' && term.value === UNKNOWN);
}

function parseHidden(line: string): Entry | undefined {
  const [, digits, what] = HIDDEN.exec(line) ?? [];
  if (digits === undefined) return undefined;
  const count = Number(digits);
  return newEntry(
    '',
    0,
    what === 'block' ? { kind: 'hidden', count: 0, blocks: count } : { kind: 'hidden', count, blocks: 0 },
  );
}

import { UNKNOWN } from '../../model/value.ts';
import { LineScanner } from './line-scanner.ts';
import { newEntry, type Entry, type Marker, type Term } from './syntax.ts';

const MARKER = /[-+~!](?=[ \t])/y;
const NAME = /[A-Za-z_\u0080-\uffff][\w\u0080-\uffff-]*/y;
const HIDDEN = /^[ \t]*(?:# )?\((\d+) unchanged (attribute|element|block)s? hidden\),?[ \t]*$/;
const UNREAD: Term = { kind: 'unread' };

/** One line of a resource's body. Where only its key makes sense, the entry's term is `unread`. */
export function parseEntryLine(line: string): Entry | undefined {
  const scanner = new LineScanner(line);
  const marker = toMarker(scanner.match(MARKER));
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

/** Atlantis writes `~` as `!`. */
export function toMarker(sign: string | undefined): Marker {
  if (sign === '+' || sign === '-') return sign;
  return sign === '~' || sign === '!' ? '~' : '';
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

function readKey(scanner: LineScanner, entry: Entry): void {
  const quoted = scanner.string();
  const key = quoted ?? scanner.match(NAME);
  if (key !== undefined && scanner.take('=')) {
    entry.key = key;
    entry.quoted = quoted !== undefined;
    return;
  }
  const label = key !== undefined && quoted === undefined ? scanner.string() : undefined;
  const following = scanner.line.slice(scanner.position, scanner.position + 2);
  if (key !== undefined && quoted === undefined && (following[0] === '{' || following === '(k')) {
    entry.key = key;
    entry.block = true;
    entry.label = label;
  } else scanner.position = entry.column;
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

import { exactNumber } from '../../model/json.ts';
import { UNKNOWN } from '../../model/value.ts';
import { skipSpaces } from './cursor.ts';
import { endOfString, unquote } from './go-string.ts';
import { newEntry, openTerm, type Container, type Term } from './syntax.ts';

const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const HEREDOC = /<<[-~]?EOT/y;

const WORDS: { word: string; term: Term }[] = [
  { word: '(known after apply)', term: { kind: 'plain', value: UNKNOWN } },
  { word: 'null', term: { kind: 'plain', value: null } },
  { word: 'true', term: { kind: 'plain', value: true } },
  { word: 'false', term: { kind: 'plain', value: false } },
  { word: '(sensitive value)', term: { kind: 'sensitive' } },
  { word: '(sensitive)', term: { kind: 'sensitive' } },
  { word: '(write-only attribute)', term: { kind: 'write-only' } },
  { word: '(sensitive, write-only attribute)', term: { kind: 'write-only' } },
];

/** Reads the tokens of one line. Each method moves past what it read and the spaces after it, or stays put. */
export class LineScanner {
  readonly line: string;
  position: number;

  constructor(line: string, start = 0) {
    this.line = line;
    this.position = skipSpaces(line, start);
  }

  get done(): boolean {
    return this.position >= this.line.length;
  }

  sees(text: string): boolean {
    return (
      this.line.charCodeAt(this.position) === text.charCodeAt(0) &&
      (text.length === 1 || this.line.startsWith(text, this.position))
    );
  }

  take(text: string): boolean {
    if (!this.sees(text)) return false;
    this.position = skipSpaces(this.line, this.position + text.length);
    return true;
  }

  match(sticky: RegExp): string | undefined {
    const start = (sticky.lastIndex = this.position);
    if (!sticky.test(this.line)) return undefined;
    this.position = skipSpaces(this.line, sticky.lastIndex);
    return this.line.slice(start, sticky.lastIndex);
  }

  string(): string | undefined {
    const start = this.position;
    const end = this.line[start] === '"' ? endOfString(this.line, start) : -1;
    if (end < 0) return undefined;
    this.position = skipSpaces(this.line, end);
    return unquote(this.line, start, end);
  }

  term(): Term | undefined {
    const term = this.collection() ?? this.scalar();
    if (term) return term;
    if (this.take('jsonencode(')) return this.json();
    return this.match(HEREDOC) ? { kind: 'heredoc', before: '', after: '' } : undefined;
  }

  private scalar(): Term | undefined {
    const text = this.string();
    if (text !== undefined) return { kind: 'plain', value: text };
    for (const { word, term } of WORDS) if (this.take(word)) return term;
    const digits = this.match(NUMBER);
    return digits === undefined ? undefined : { kind: 'plain', value: exactNumber(digits) };
  }

  private collection(): Container | undefined {
    if (this.take('{')) return { kind: 'object', entries: [], open: !this.take('}') };
    if (!this.take('[')) return undefined;
    // Terraform gives each element a line, but people who shorten a plan by hand don't.
    const entries = [];
    for (let element = this.scalar(); element; element = this.take(',') ? this.scalar() : undefined)
      entries.push(newEntry('', 0, element));
    return { kind: 'list', entries, open: !this.take(']') };
  }

  /** It fits on one line only while it is empty: `jsonencode({})`, or `jsonencode([] -> {})` where its kind changes. */
  private json(): Container | undefined {
    const content = this.collection();
    if (!content) return { kind: 'json', entries: [], open: true };
    const entry = newEntry('', 0, content);
    if (this.take('->') && !(entry.next = this.collection())) return undefined;
    return !content.open && !openTerm(entry) && this.take(')')
      ? { kind: 'json', entries: [entry], open: false }
      : undefined;
  }
}

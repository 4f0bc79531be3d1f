import { isBlank, skipSpaces, type Cursor } from './cursor.ts';
import { parseEntryLine, readRest } from './entry-line.ts';
import { readHeredoc } from './heredoc.ts';
import { endsResource, isProse } from './landmarks.ts';
import { checkDepth } from './limits.ts';
import { LineScanner } from './line-scanner.ts';
import { isContainer, newEntry, openTerm, type Container, type Entry } from './syntax.ts';
import { joinWrappedLine } from './wrapped.ts';

const CLOSERS = { object: '}', list: ']', json: ')', heredoc: 'EOT' } as const;
const STRING_ELEMENT = /^\s*(?:[-+~!] +)?"/;
const SENSITIVITY_WARNING = /^(?:# )?Warning: this (?:attribute value|block) will (no longer )?be marked as sensitive/;
const SENSITIVE_BLOCK = /^(?:# )?At least one attribute in this block is \(or was\) sensitive/;
const COMMENT_CONTINUED = /^(?:# )?(?:display in UI output|after applying this change|so its contents will not be)/;

/** Reads the lines between `{` and `}` into a tree. Brackets alone give its shape, as indentation is often lost. */
export class BodyReader {
  private readonly cursor: Cursor;
  private readonly compared: boolean;
  /** The closing signs that are waited for, outermost first. */
  private readonly awaited: string[] = [];
  private warnedSide: Entry['markedOnly'];
  private markedOnly: Entry['markedOnly'];

  /** `compared` is false for an object that is only created or only destroyed. */
  constructor(cursor: Cursor, compared = true) {
    this.cursor = cursor;
    this.compared = compared;
  }

  /** From the line after a `{` to its `}`. */
  readBraced(): Container {
    const body: Container = { kind: 'object', entries: [], open: true };
    this.readBelow(newEntry('', 0, body));
    return body;
  }

  /** Entries with no braces round them: outputs, or a fragment. They end where prose begins. */
  readBare(): Container {
    const { cursor } = this;
    const body: Container = { kind: 'object', entries: [], open: true };
    const owner = newEntry('', 0, body);
    let leftParent = false;
    while (!cursor.done && !(body.entries.length > 0 && startsParagraph(cursor))) {
      const count = body.entries.length;
      if (closerOf(cursor.peek())) {
        leftParent = true;
        cursor.index++;
      } else if (!this.readLine(owner, body, true)) break;
      // It belongs further up than the entries before it, and there is no telling where.
      if (leftParent && body.entries.length > count && body.entries.at(-1)?.marker) cursor.doubts++;
    }
    return body;
  }

  /** Reads what the entry's line left open, and then what its closing line does: `} -> [`. */
  private readBelow(entry: Entry): void {
    const { cursor } = this;
    for (let term = openTerm(entry); term;) {
      const closed = isContainer(term)
        ? this.readEntries(entry, term)
        : readHeredoc(cursor, entry, term, this.compared);
      if (!closed) {
        cursor.doubts++;
        return;
      }
      const scanner = new LineScanner(cursor.peek());
      const hadNext = entry.next !== undefined;
      cursor.index++;
      if (!scanner.take(CLOSERS[term.kind]) || !readRest(scanner, entry)) cursor.reject(scanner.line);
      term = !hadNext && entry.next ? openTerm(entry) : undefined;
    }
  }

  /** Stops at the container's closing line. Returns false if there is none. */
  private readEntries(owner: Entry, container: Container): boolean {
    const { cursor, awaited } = this;
    const own = CLOSERS[container.kind];
    checkDepth(awaited.push(own));
    let closer: string | undefined;
    while (!cursor.done) {
      closer = closerOf(cursor.peek());
      if ((closer && awaited.includes(closer)) || !this.readLine(owner, container, false)) break;
    }
    awaited.pop();
    return closer === own;
  }

  /** Returns false, and reads nothing, at a line that lies past the end of the body. */
  private readLine(owner: Entry, container: Container, bare: boolean): boolean {
    const { cursor } = this;
    let line = cursor.peek();
    let entry = parseEntryLine(line);
    const joined = stopsShort(entry, cursor) ? joinWrappedLine(cursor) : undefined;
    if (joined) [line, entry] = [joined, parseEntryLine(joined)];
    if (entry && fits(entry, container) && owner.term.kind !== 'sensitive') {
      this.readEntry(entry, line);
      container.entries.push(entry);
      return true;
    }
    if (!isBlank(line) && !this.readComment(line.trim(), owner, container)) {
      if (endsResource(line) || (isProse(line) && (bare || isAfterTheEnd(cursor)))) return false;
      this.skipUnread(line);
    } else cursor.index++;
    return true;
  }

  private readEntry(entry: Entry, line: string): void {
    entry.markedOnly = this.markedOnly;
    this.markedOnly = this.warnedSide = undefined;
    if (entry.term.kind === 'unread') return this.skipUnread(line);
    this.cursor.index++;
    this.readBelow(entry);
  }

  /** What an unread line opens is unread too, or its closing line would end the wrong thing. */
  private skipUnread(line: string): void {
    const { cursor } = this;
    cursor.reject(line);
    const start = ++cursor.index;
    const opener = /(?:[{[]|jsonencode\(|<<[-~]EOT)(?= # forces replacement$|$)/.exec(line.trimEnd());
    const term = opener && new LineScanner(opener[0]).term();
    if (!term) return;
    const known = cursor.unread.length;
    this.readBelow(newEntry('', opener.index, term));
    cursor.unread.length = known;
    for (const inner of cursor.since(start)) if (!isBlank(inner)) cursor.reject(inner);
  }

  private readComment(text: string, owner: Entry, { entries }: Container): boolean {
    const warning = SENSITIVITY_WARNING.exec(text);
    if (warning) this.warnedSide = warning[1] ? 'before' : 'after';
    else if (SENSITIVE_BLOCK.test(text) && owner.key !== undefined && entries.length === 0)
      owner.term = { kind: 'sensitive' };
    else if (!COMMENT_CONTINUED.test(text)) return false;
    if (text.endsWith('The value is unchanged.')) this.markedOnly = this.warnedSide;
    return true;
  }
}

function closerOf(line: string): string | undefined {
  const first = line[skipSpaces(line, 0)];
  return first === '}' || first === ']' || first === ')' ? first : undefined;
}

/** The line at the cursor ends in the middle of a value, or before its arrow. */
function stopsShort(entry: Entry | undefined, cursor: Cursor): boolean {
  if (!entry) return STRING_ELEMENT.test(cursor.peek());
  return entry.term.kind === 'unread' || (entry.marker !== '' && !entry.next && /^ ?->/.test(cursor.peek(1)));
}

/** A paragraph that starts with a word: prose, or source code. */
function startsParagraph(cursor: Cursor): boolean {
  return isBlank(cursor.peek(-1)) && /^[A-Za-z]/.test(cursor.peek());
}

/** Prose after a gap follows a resource that was cut off, unless the resource goes on below it. */
function isAfterTheEnd(cursor: Cursor): boolean {
  return isBlank(cursor.peek(-1)) && ![1, 2, 3].some((offset) => parseEntryLine(cursor.peek(offset))?.marker);
}

function fits({ key, term }: Entry, container: Container): boolean {
  if (term.kind === 'hidden') return container.kind !== 'json';
  if (container.kind === 'json' && container.entries.length > 1) return false;
  return (key !== undefined) === (container.kind === 'object');
}

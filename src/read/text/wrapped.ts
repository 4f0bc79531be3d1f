// A terminal or a mail program may have wrapped long lines. A piece of a value can't be shown by itself, since what
// tells of a secret is its key, its place or its shape as a whole. So the pieces are joined and read as one line, which
// stays in doubt: spaces may have been lost at the breaks.
import { isBlank, type Cursor } from './cursor.ts';
import { endsResource } from './landmarks.ts';

/** Indentation or a marker. */
const TEXT_START = /^(?: {2}|\t| ?[-+~!](?: |$))/;
/** Where indentation is lost too: a comment, a closing bracket or a key. */
const ENTRY_START = /^ ?(?:# |[}\])],?$|\S+(?: += | \{$|: +["<]))/;

/** The line at the cursor with the pieces that follow it, if any do. The cursor moves to the last of them. */
export function joinWrappedLine(cursor: Cursor): string | undefined {
  const start = cursor.index;
  if (endsResource(cursor.peek())) return undefined;
  while (isPiece(cursor.peek(1)) && !ENTRY_START.test(cursor.peek(1)) && !endsResource(cursor.peek(1))) cursor.index++;
  if (cursor.index === start) return undefined;
  cursor.doubts++;
  return cursor.since(start).join('') + cursor.peek();
}

/** The same for the lines of a heredoc that has kept its indentation. */
export function joinWrappedText(lines: readonly string[]): string[] {
  const joined: string[] = [];
  for (const line of lines) joined.push(joined.length > 0 && isPiece(line) ? joined.pop() + line : line);
  return joined;
}

function isPiece(line: string): boolean {
  return !isBlank(line) && !TEXT_START.test(line);
}

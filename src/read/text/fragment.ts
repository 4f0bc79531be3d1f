import type { ResourceChange } from '../../model/change-set.ts';
import { BodyReader } from './body.ts';
import type { Cursor } from './cursor.ts';
import { parseEntryLine } from './entry-line.ts';
import { parseOpener } from './header.ts';
import { addressOf, contentOf, toChange } from './resource.ts';

/** What a diff of source code, or a Markdown list, never has. */
const PLAN_SIGN = /^\s*[~!] | -> |\(known after apply\)|\(sensitive|# forces replacement|unchanged \w+ hidden\)/;

/**
 * Reads attributes and blocks that have no resource round them, if the cursor is at a changed one. Unchanged lines just
 * above it belong to it, as far back as `earliest`.
 */
export function readFragment(cursor: Cursor, earliest: number, inPlan: boolean): ResourceChange | undefined {
  const line = cursor.peek();
  const entry = parseEntryLine(line);
  if (!entry?.marker || entry.key === undefined || (entry.term.kind === 'unread' && !inPlan && !PLAN_SIGN.test(line)))
    return undefined;
  const [first, doubts, unread] = [cursor.index, cursor.doubts, cursor.unread.length];
  while (cursor.index > earliest && isContext(cursor.peek(-1))) cursor.index--;
  const start = cursor.index;
  const opener = start > earliest ? parseOpener(cursor.peek(-1).trim()) : undefined;
  const content = contentOf(new BodyReader(cursor).readBare());
  cursor.index = Math.max(cursor.index, first + 1);
  content.partial ||= cursor.doubts > doubts;
  if (inPlan || isFromPlan(cursor, start, content.partial))
    return toChange({ address: opener ? addressOf(opener) : '' }, content, opener?.type);
  cursor.unread.length = unread;
  return undefined;
}

function isContext(line: string): boolean {
  const entry = parseEntryLine(line);
  if (!entry || entry.marker || entry.term.kind === 'unread') return false;
  return entry.key !== undefined || entry.term.kind === 'hidden';
}

/** Lines with nothing but `+` and `-` could be any diff, so they count only where they are most of the text. */
function isFromPlan(cursor: Cursor, start: number, damaged: boolean): boolean {
  const lines = cursor.since(start);
  if (lines.some((line) => PLAN_SIGN.test(line))) return true;
  const others = cursor.lines.length - lines.length;
  return !damaged && others <= lines.length + 3 && !cursor.lines.some((line) => line.startsWith('@@ '));
}

import type { ResourceChange } from '../../model/change-set.ts';
import { NotShown, Sensitive, UNKNOWN, type Value } from '../../model/value.ts';
import { isBlank, type Cursor } from './cursor.ts';
import type { FlatAttribute } from './flat-tree.ts';
import { unflatten } from './flat-values.ts';
import { MARKERS, type Facts } from './header.ts';
import { endsResource, isProse } from './landmarks.ts';
import { LineScanner } from './line-scanner.ts';
import { toChange } from './resource.ts';
import { parseTotals } from './totals.ts';
import { joinWrappedLine } from './wrapped.ts';

const HEADING =
  /^(\S{1,3}) +((?:module\.[\w-]+\.)*(?:data\.[\w-]+|[a-z\d]+_[\w-]+)\.[\w-]+)(?:\[(\d+)\]|\.(\d+))?((?: \([\w #]+\))*)$/;
const KEY_END = /:[ \t]+(?=["<])/;
/** 0.11 prints the expression where it can't work out the value yet. */
const INTERPOLATION = /\$\{[\w-]+[.(]/;

/**
 * Reads a resource as Terraform 0.11 prints it: `~ aws_instance.web`, then `key: "old" => "new"` lines. A deletion has
 * no such lines and looks like any bullet, so it counts only in a list of such resources.
 */
export function readFlatResource(cursor: Cursor, inList: boolean): ResourceChange | undefined {
  const [, marker = '', name, index, olderIndex, notes = ''] = HEADING.exec(cursor.peek().trim()) ?? [];
  const marked = MARKERS.get(marker);
  if (!name || !marked) return undefined;
  const bullet = (marker === '-' || marker === '+') && !notes && !parseFlatLine(cursor.peek(1));
  if (bullet && !inList && !isFollowedByPlan(cursor)) return undefined;
  const key = index ?? olderIndex;
  const facts: Facts = { ...marked, address: key === undefined ? name : `${name}[${key}]` };
  if (notes.includes('deposed')) facts.deposed = 'deposed';
  if (facts.action === 'replace')
    facts.reason = notes.includes('tainted') ? 'replace_because_tainted' : 'replace_because_cannot_update';
  cursor.index++;
  return readFlatBody(cursor, facts);
}

/** The same lines with no heading. `apply` prints them too, after a line of progress. */
export function readFlatFragment(cursor: Cursor): ResourceChange | undefined {
  const line = cursor.peek();
  if (!line.includes(' => ') || !parseFlatLine(line)) return undefined;
  const applying = /: (?:Creating|Modifying)\.\.\./.test(cursor.peek(-1));
  const fragment = readFlatBody(cursor, {});
  return applying ? undefined : fragment;
}

function isFollowedByPlan(cursor: Cursor): boolean {
  const next = cursor.peek(2).trim();
  return (
    isBlank(cursor.peek(1)) &&
    (parseTotals(next) !== undefined || (HEADING.test(next) && parseFlatLine(cursor.peek(3)) !== undefined))
  );
}

function readFlatBody(cursor: Cursor, facts: Facts): ResourceChange {
  const doubts = cursor.doubts;
  const attributes: FlatAttribute[] = [];
  for (; !cursor.done; cursor.index++) {
    const line = (stopsShort(cursor) && joinWrappedLine(cursor)) || cursor.peek();
    const attribute = parseFlatLine(line);
    if (attribute) attributes.push(attribute);
    else if (endsFlatBody(line, cursor)) break;
    else if (!isBlank(line)) cursor.reject(line);
  }
  // An update lists only what changes.
  const content = unflatten(attributes, (facts.action ?? 'update') !== 'update');
  content.partial ||= cursor.doubts > doubts;
  return toChange(facts, content);
}

/** The line at the cursor ends in the middle of a value, or before its arrow. */
function stopsShort(cursor: Cursor): boolean {
  const line = cursor.peek();
  return KEY_END.test(line) && (!parseFlatLine(line) || /^ ?=>/.test(cursor.peek(1)));
}

function endsFlatBody(line: string, cursor: Cursor): boolean {
  if (isBlank(line)) return !parseFlatLine(cursor.peek(1));
  if (HEADING.test(line.trim()) || endsResource(line)) return true;
  return isProse(line) && !KEY_END.test(line) && !/^[ \t]{4}/.test(line) && !parseFlatLine(cursor.peek(1));
}

function parseFlatLine(line: string): FlatAttribute | undefined {
  const end = line.search(KEY_END);
  if (end < 0) return undefined;
  const scanner = new LineScanner(line, end + 1);
  const first = readFlatValue(scanner);
  const paired = scanner.take('=>');
  const after = paired ? readFlatValue(scanner) : first;
  const forcesReplacement = scanner.take('(forces new resource)');
  scanner.take('(attribute changed)');
  const key = line.slice(0, end).trim();
  if (first === undefined || after === undefined || !scanner.done || !key) return undefined;
  const unknown = typeof after === 'string' && INTERPOLATION.test(after) && !(paired && after === first);
  return { key, before: paired ? first : '', after: unknown ? UNKNOWN : after, forcesReplacement };
}

function readFlatValue(scanner: LineScanner): Value | undefined {
  if (scanner.take('<computed>') || scanner.take('"<computed>"')) return UNKNOWN;
  if (scanner.take('<sensitive>') || scanner.take('"<sensitive>"')) return new Sensitive(new NotShown());
  return scanner.string();
}

import { parseAddress, providerOfType } from '../../model/address.ts';
import type { ResourceChange } from '../../model/change-set.ts';
import type { Path } from '../../model/path.ts';
import { member, type Value } from '../../model/value.ts';
import { BodyReader } from './body.ts';
import type { Cursor } from './cursor.ts';
import { parseHeader, parseNote, parseOpener, type Facts, type Header, type Opener } from './header.ts';
import { SideBuilder, type Sides } from './sides.ts';
import type { Container } from './syntax.ts';

export interface PrintedResource {
  change: ResourceChange;
  drift: boolean;
}

/** What a resource's lines say of its values. */
export interface Content extends Sides {
  replacePaths: Path[];
  blocks: Set<string>;
  reprinted?: boolean;
  partial: boolean;
}

const NO_BODY: Container = { kind: 'object', entries: [], open: false };

/**
 * Reads the resource that starts at the cursor, if one does. HCL source looks much the same, so outside a plan it takes
 * a marker or a known sentence.
 */
export function readResource(cursor: Cursor, inPlan: boolean): PrintedResource | undefined {
  const start = cursor.index;
  const text = cursor.peek().trim();
  const header = parseHeader(text);
  const notes = header ? readNotes(cursor) : {};
  const opener = parseOpener(cursor.peek().trim());
  const commented = text.startsWith('#');
  if (opener && (opener.facts || header?.sentence || (inPlan && (commented || opener.keyword === 'action')))) {
    const facts = factsOf(header, notes, opener);
    if (header && !header.sentence) cursor.reject(text);
    return { change: toChange(facts, readContent(cursor, opener, facts), opener.type), drift: isDrift(header) };
  }
  if (header?.sentence && commented) {
    // A summary made with grep, or a paste that skips a line.
    const body = /^[A-Za-z]/.test(cursor.peek()) ? NO_BODY : new BodyReader(cursor).readBare();
    const content = { ...contentOf(body), partial: true };
    return { change: toChange(factsOf(header, notes), content), drift: isDrift(header) };
  }
  cursor.index = start;
  return undefined;
}

function readContent(cursor: Cursor, opener: Opener, { action }: Facts): Content {
  const doubts = cursor.doubts;
  cursor.index++;
  const reader = new BodyReader(cursor, action !== 'create' && action !== 'delete');
  const content = contentOf(opener.open ? reader.readBraced() : NO_BODY);
  content.partial ||= cursor.doubts > doubts;
  return action === 'invoke' ? { ...content, after: settingsOf(content.after), blocks: new Set() } : content;
}

/** An action's settings are printed inside a `config` block. */
function settingsOf(body: Value | undefined): Value | undefined {
  const config = member(body, 'config');
  return Array.isArray(config) && config.length === 1 ? config[0] : body;
}

export function contentOf(body: Container): Content {
  const builder = new SideBuilder();
  const { before, after } = builder.object(body);
  const { replacePaths, blocks, reprinted, inconsistent } = builder;
  return { before, after, replacePaths, blocks, reprinted, partial: inconsistent };
}

/** With no action among the facts, the content decides between an update and a replacement. */
export function toChange(facts: Facts, content: Content, printedType?: string): ResourceChange {
  const { address = '', action = content.replacePaths.length > 0 ? 'replace' : 'update' } = facts;
  const parts = parseAddress(address);
  const type = printedType ?? parts?.type ?? '';
  const change: ResourceChange = {
    address,
    module: parts?.module ?? '',
    mode: action === 'read' ? 'data' : (parts?.mode ?? 'managed'),
    type,
    provider: providerOfType(type),
    action,
    before: action === 'create' || action === 'read' || action === 'invoke' ? undefined : content.before,
    after: action === 'delete' || action === 'forget' ? undefined : content.after,
  };
  // Until 0.14 a data source that is read again shows its old values too.
  if (action === 'read' && hasMembers(content)) change.before = content.before;
  if (action === 'replace' && content.replacePaths.length > 0) change.replacePaths = content.replacePaths;
  if (content.reprinted) change.reprinted = true;
  if (content.blocks.size > 0) change.blocks = content.blocks;
  if (content.partial) change.partial = true;
  return Object.assign(change, facts);
}

export function addressOf({ keyword, type, name }: Opener): string {
  return `${keyword === 'resource' ? '' : `${keyword}.`}${type}.${name}`;
}

function hasMembers({ before }: Content): boolean {
  return Object.values(before ?? {}).some((value) => !Array.isArray(value) || value.length > 0);
}

function readNotes(cursor: Cursor): Facts {
  const facts: Facts = {};
  for (;;) {
    cursor.index++;
    cursor.skipBlankLines();
    const note = parseNote(cursor.peek().trim());
    if (!note) return facts;
    Object.assign(facts, note);
  }
}

function factsOf(header: Header | undefined, notes: Facts, opener?: Opener): Facts {
  const { drift: _, ...said } = header?.sentence ?? {};
  const facts: Facts = { address: header?.address ?? (opener && addressOf(opener)), ...said, ...notes };
  const marked = opener?.keyword === 'action' ? { action: 'invoke' as const } : opener?.facts;
  if (header?.deposed) facts.deposed = header.deposed;
  if (marked?.oldObject) facts.oldObject = marked.oldObject;
  // A sentence that we don't know, or one that the marker contradicts, may mean anything.
  const contradicted = marked && said.action && marked.action !== said.action;
  facts.action =
    contradicted || (header && !header.sentence) ? 'unknown' : (said.action ?? marked?.action ?? 'unknown');
  return facts;
}

function isDrift(header: Header | undefined): boolean {
  return header?.sentence?.drift === true;
}

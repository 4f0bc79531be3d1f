import { openJson } from '../diff/document.ts';
import { expand, sideOf } from '../diff/expand.ts';
import { childNode, type DiffNode } from '../diff/node.ts';
import { plural } from '../model/counts.ts';
import type { Line } from '../model/report.ts';
import { isEmpty, isMap, isNull, isZero, NotShown, REST, type Value } from '../model/value.ts';
import type { Masker } from '../redact/masker.ts';
import { keyText, literal, maskedLiteral, readableText } from './literal.ts';
import { alignText } from './text-lines.ts';

export interface Drawing {
  masker: Masker;
  /** The index of the change that each node is. */
  changes: ReadonlyMap<DiffNode, number>;
  /** Dotted names that the input prints as blocks. */
  blocks: ReadonlySet<string> | undefined;
}

/** Where a node is drawn: what comes before and after its value, and the change that covers it. */
interface Slot {
  depth: number;
  opening: string;
  closing: string;
  change: number | undefined;
}

/** A node as HCL, with `opening` before its value. */
export function draw(node: DiffNode, opening: string, drawing: Drawing): Line[] {
  const lines: Line[] = [];
  drawNode(node, { depth: 0, opening, closing: '', change: undefined }, drawing, lines);
  return lines;
}

/** A null beside a value stands for nothing, except in a document or where it is the whole change. */
function isShown(node: DiffNode, value: Value | undefined, other: Value | undefined): boolean {
  if (node.role === 'attribute' && isNull(value))
    return node.difference !== undefined && !isNull(other) && isZero(other);
  return value !== undefined && (value !== null || node.document !== undefined || isNull(other));
}

function push(lines: Line[], node: DiffNode, slot: Slot, before: string, after = before): void {
  const line: Line = {
    depth: slot.depth,
    before: isShown(node, node.before, node.after) ? before : null,
    after: isShown(node, node.after, node.before) ? after : null,
  };
  if (slot.change !== undefined) line.change = slot.change;
  lines.push(line);
}

function drawNode(node: DiffNode, outer: Slot, drawing: Drawing, lines: Line[]): void {
  const { masker } = drawing;
  const { before, after, language } = node;
  const own = drawing.changes.get(node);
  const slot = own === undefined ? outer : { ...outer, change: own };

  if (masker.hides(node)) return drawLine(node, slot, maskedLiteral, masker, lines);
  const top = language && node.children?.[0];
  if (top) return drawDocument(node, top, slot, drawing, lines);
  if (isFlat(before) && (after === before || isFlat(after))) return drawLine(node, slot, literal, masker, lines);
  const parts = language ? undefined : expand(node);
  if (parts)
    return drawCollection(node, node.difference === 'order' ? inOwnOrder(node, parts) : parts, slot, drawing, lines);
  const unchanged = language ? undefined : openUnchanged(node);
  if (unchanged) return drawDocument(node, unchanged, slot, drawing, lines);

  const texts = [before, after].map(readableText);
  const isText = [before, after].every((side, i) => isNull(side) || texts[i]);
  if (isText && texts.some((side) => side?.text.trimEnd().includes('\n') || side?.isBase64))
    return drawText(node, slot, masker, lines);
  if (isNull(before) || isNull(after)) return drawLine(node, slot, literal, masker, lines);
  drawApart(node, slot, drawing, lines);
}

function drawLine(node: DiffNode, slot: Slot, show: typeof literal, masker: Masker, lines: Line[]): void {
  const before = slot.opening + show(node.before, masker) + slot.closing;
  const after = node.after === node.before ? before : slot.opening + show(node.after, masker) + slot.closing;
  push(lines, node, slot, before, after);
}

/** It fits on one line. */
function isFlat(value: Value | undefined): boolean {
  if (Array.isArray(value) || isMap(value)) return isEmpty(value);
  return !openJson(value) && !readableText(value)?.text.includes('\n');
}

/** JSON that the diff had no reason to open: it is on one side only, or the same on both. */
function openUnchanged(node: DiffNode): DiffNode | undefined {
  const { before, after } = node;
  const content = isNull(before) || isNull(after) || before === after ? openJson(before ?? after)?.content : undefined;
  if (content === undefined) return undefined;
  return childNode(node, undefined, isNull(before) ? undefined : content, isNull(after) ? undefined : content);
}

/** The change of a value that comes, goes or is swapped covers all its lines. Any other marks only the first. */
function inside(node: DiffNode, slot: Slot, { changes }: Drawing): number | undefined {
  const isWhole = !changes.has(node) || isNull(node.before) || isNull(node.after);
  return isWhole ? slot.change : undefined;
}

function drawCollection(node: DiffNode, parts: DiffNode[], slot: Slot, drawing: Drawing, lines: Line[]): void {
  const isList = typeof parts[0]?.step === 'number';
  const change = inside(node, slot, drawing);
  const depth = slot.depth + 1;
  push(lines, node, slot, slot.opening + (isList ? '[' : '{'));
  const blockLists: DiffNode[] = [];
  for (const part of parts) {
    const value = part.before ?? part.after;
    if (part.role === 'attribute' && isNull(value)) continue;
    if (isBlockList(part, drawing)) blockLists.push(part);
    else if (isList && value instanceof NotShown && !part.sensitive) lines.push(elided(depth, value.count, 'element'));
    else {
      const opening = typeof part.step === 'string' ? `${keyText(part.step, drawing.masker)} = ` : '';
      const hasMoved = node.difference === 'order' && isPlain(part) && part.before !== part.after;
      drawNode(
        part,
        { depth, opening, closing: isList ? ',' : '', change: hasMoved ? slot.change : change },
        drawing,
        lines,
      );
    }
  }
  const rest = hiddenRest(node);
  if (rest?.count) lines.push(elided(depth, rest.count, 'attribute'));
  for (const list of blockLists) {
    const own = drawing.changes.get(list);
    for (const block of expand(list) ?? []) {
      const start = lines.length;
      drawNode(block, { depth, opening: `${String(list.step)} `, closing: '', change }, drawing, lines);
      // Blocks have no bracket of their own to carry a change of order.
      if (own !== undefined) lines[start]!.change ??= own;
    }
  }
  if (rest?.blocks) lines.push(elided(depth, rest.blocks, 'block'));
  push(lines, node, { ...slot, change }, (isList ? ']' : '}') + slot.closing);
}

function isPlain({ difference, before, sensitive }: DiffNode): boolean {
  return !difference && !sensitive && typeof before !== 'object';
}

/** The diff lines equal elements up. Those of one line are put back, so that a change of order can be seen. */
function inOwnOrder(list: DiffNode, parts: DiffNode[]): DiffNode[] {
  const waiting = Map.groupBy(parts.filter(isPlain), ({ before }) => before);
  const original = (Array.isArray(list.before) ? list.before : []).filter((item) => waiting.get(item)?.pop()).reverse();
  return parts.map((part) => (isPlain(part) ? { ...part, before: original.pop() } : part));
}

function isBlockList(node: DiffNode, { blocks, masker }: Drawing): boolean {
  if (node.role !== 'attribute' || (!(node.facts?.block ?? false) && !blocks?.has(node.names.join('.')))) return false;
  const sides = [node.before, node.after];
  const isDrawable = sides.every((side) => isNull(side) || Array.isArray(side)) && !masker.hides(node);
  return isDrawable && (node.difference === undefined || node.difference === 'order');
}

function hiddenRest({ before, after }: DiffNode): NotShown | undefined {
  return isMap(before) && isMap(after) && before[REST] === after[REST] ? before[REST] : undefined;
}

function elided(depth: number, count: number, noun: string): Line {
  const text = `# (${plural(count, `unchanged ${noun}`)} hidden)`;
  return { depth, before: text, after: text, elided: true };
}

function drawDocument(node: DiffNode, top: DiffNode, slot: Slot, drawing: Drawing, lines: Line[]): void {
  const start = lines.length;
  const opening = `${slot.opening}${node.language ?? 'json'}encode(`;
  drawNode(top, { ...slot, opening, closing: `)${slot.closing}`, change: inside(node, slot, drawing) }, drawing, lines);
  if (slot.change !== undefined) lines[start]!.change ??= slot.change;
}

function drawText(node: DiffNode, slot: Slot, masker: Masker, lines: Line[]): void {
  const [before, after] = [readableText(node.before), readableText(node.after)];
  const body = alignText(before?.text ?? '', after?.text ?? '', masker);
  const isWhole = !before || !after || !body.some(({ changed }) => changed);
  const frame = isWhole ? slot : { ...slot, change: undefined };
  const [open, close] = [
    (isBase64 = false) => `${slot.opening}${isBase64 ? 'base64encode(' : ''}<<-EOT`,
    (isBase64 = false) => `EOT${isBase64 ? ')' : ''}${slot.closing}`,
  ];
  push(lines, node, frame, open(before?.isBase64), open(after?.isBase64));
  for (const { changed, ...sides } of body) {
    lines.push({
      depth: slot.depth + 1,
      ...sides,
      ...(changed && slot.change !== undefined && { change: slot.change }),
    });
  }
  push(lines, node, frame, close(before?.isBase64), close(after?.isBase64));
}

/** Values of two kinds have no parts in common, so each side is drawn by itself. */
function drawApart(node: DiffNode, slot: Slot, drawing: Drawing, lines: Line[]): void {
  const [old, next] = (['before', 'after'] as const).map((side) => {
    const own: Line[] = [];
    drawNode(sideOf(node, side), slot, drawing, own);
    return own;
  }) as [Line[], Line[]];
  const [first, ...rest] = next;
  lines.push({ ...old[0]!, after: first?.after ?? null });
  for (const line of [...old.slice(1), ...rest]) lines.push(line);
}

import type { Path } from '../../model/path.ts';
import { NotShown, REST, setMember, UNKNOWN, type Value, type ValueMap } from '../../model/value.ts';
import { isHash, place, presence, type FlatAttribute, type FlatNode } from './flat-tree.ts';
import type { Content } from './resource.ts';
import type { Sides } from './sides.ts';

/** Nests 0.11's flat attributes. Unless they are `whole`, each object has members that weren't listed. */
export function unflatten(attributes: FlatAttribute[], whole: boolean): Content {
  const root: FlatNode = { kind: 'block', children: new Map() };
  const nester = new Nester();
  for (const attribute of attributes) {
    const node = place(root, attribute.key);
    nester.partial ||= node.line !== undefined;
    node.line ??= attribute;
  }
  const { before, after } = nester.sides(root, [], whole);
  return { before, after, replacePaths: nester.replacePaths, blocks: new Set(), partial: nester.partial };
}

class Nester {
  readonly replacePaths: Path[] = [];
  partial = false;

  sides(node: FlatNode, path: Path, whole: boolean): Sides {
    const { line, kind, children } = node;
    // Every replacement prints the id as forcing it.
    if (line?.forcesReplacement && line.key !== 'id') this.replacePaths.push(path);
    if (kind === 'value')
      return { before: line?.before || undefined, after: line?.after || (line?.before ? null : undefined) };
    const sides = kind === 'list' ? this.list(node, path, whole) : this.object(node, path, whole);
    if (line?.before === '' && (children.size === 0 || line.after === UNKNOWN)) sides.before = undefined;
    if (line?.after === UNKNOWN) sides.after = UNKNOWN;
    return sides;
  }

  private object(node: FlatNode, path: Path, whole: boolean): Sides {
    const [before, after]: [ValueMap, ValueMap] = [{}, {}];
    for (const [name, member] of node.children) {
      const sides = this.sides(member, [...path, name], whole);
      const removedKey = sides.after === null && node.kind === 'map';
      if (sides.before !== undefined) setMember(before, name, sides.before);
      if (sides.after !== undefined && !removedKey) setMember(after, name, sides.after);
    }
    const [restBefore, restAfter] = unlisted(node, Object.keys(before).length, Object.keys(after).length, whole);
    if (restBefore) before[REST] = restBefore;
    if (restAfter) after[REST] = restAfter;
    // Members that aren't listed are taken as unchanged, and these counts say otherwise.
    this.partial ||= restBefore !== restAfter;
    return { before, after };
  }

  private list(node: FlatNode, path: Path, whole: boolean): Sides {
    const [before, after]: [Value[], Value[]] = [[], []];
    // A set that changes is listed in full.
    const isSet = [...node.children.keys()].some(isHash);
    const elements = [...node.children].sort(([a], [b]) => (isSet ? 0 : Number(a) - Number(b)));
    let skipped = 0;
    for (const [listed, [index, element]] of elements.entries()) {
      const gap = isSet ? 0 : Number(index) - listed - skipped;
      if (gap > 0) {
        const hidden = new NotShown(gap);
        before.push(hidden);
        after.push(hidden);
        skipped += gap;
      }
      const [existed, remains] = presence(node, index, element);
      const inFull = whole || isSet || existed !== remains;
      const sides = this.sides(element, [...path, (remains ? after : before).length], inFull);
      if (existed) before.push(sides.before ?? '');
      if (remains) after.push(sides.after ?? '');
    }
    const [restBefore, restAfter] = unlisted(node, lengthOf(before), lengthOf(after), whole || isSet);
    if (restBefore) before.push(restBefore);
    if (restAfter) after.push(restAfter);
    return { before, after };
  }
}

function lengthOf(list: Value[]): number {
  return list.reduce<number>((sum, value) => sum + (value instanceof NotShown ? value.count : 1), 0);
}

/** What a collection's counts leave over on each side, given how much was listed: one instance if they agree. */
function unlisted({ line }: FlatNode, before: number, after: number, whole: boolean): (NotShown | undefined)[] {
  const uncounted = whole ? 0 : 1;
  const leftBefore = line ? Number(line.before) - before : uncounted;
  const leftAfter = typeof line?.after === 'string' ? Number(line.after) - after : leftBefore;
  const [restBefore, restAfter] = [leftBefore, leftAfter].map((count) => (count > 0 ? new NotShown(count) : undefined));
  return [restBefore, leftBefore === leftAfter ? restBefore : restAfter];
}

import { InputError, LIMITS } from '../../model/input.ts';
import type { Path } from '../../model/path.ts';
import { NotShown, REST, setMember, UNKNOWN, type Value, type ValueMap } from '../../model/value.ts';
import type { Content } from './resource.ts';
import type { Sides } from './sides.ts';

/** `ingress.2541437006.from_port: "" => "80"`. Every value is a string, and an empty one stands for absent. */
export interface FlatAttribute {
  key: string;
  before: Value;
  after: Value;
  forcesReplacement: boolean;
}

interface Node {
  children: Map<string, Node>;
  /** Its value or, for a collection, its count. */
  line?: FlatAttribute;
  kind: 'value' | 'list' | 'map' | 'block';
}

const INDEX = /^~?\d+$/;
/** Set elements are keyed by a 32-bit hash, with `~` if it isn't known yet. List indexes stay far below it. */
const HASH = /^~|\d{5}/;

/** Nests 0.11's flat attributes. Unless they are `complete`, each object has members that weren't listed. */
export function unflatten(attributes: FlatAttribute[], complete: boolean): Content {
  const root: Node = { children: new Map(), kind: 'block' };
  const nester = new Nester(complete);
  for (const attribute of attributes) {
    const node = place(root, attribute.key);
    nester.partial ||= node.line !== undefined;
    node.line ??= attribute;
  }
  const { before, after } = nester.object(root, [], complete);
  return { before, after, replacePaths: nester.replacePaths, blocks: new Set(), partial: nester.partial };
}

/** After a name comes an index or a count. Anything else is a map key, which may hold dots itself. */
function place(root: Node, key: string): Node {
  const steps = key.split('.');
  if (steps.length > LIMITS.nesting)
    throw new InputError(`The plan nests values more than ${LIMITS.nesting} deep, which is past the limit.`);
  let node = root;
  for (const [position, step] of steps.entries()) {
    const last = position === steps.length - 1;
    if (position % 2 === 0) node.kind = 'block';
    else if (last && (step === '#' || step === '%')) {
      if (node.kind === 'value') node.kind = step === '#' ? 'list' : 'map';
      return node;
    } else if (INDEX.test(step) && node.kind !== 'map') node.kind = 'list';
    else {
      node.kind = 'map';
      return child(node, steps.slice(position).join('.'));
    }
    node = child(node, step);
  }
  return node;
}

function child(parent: Node, name: string): Node {
  let node = parent.children.get(name);
  if (!node) parent.children.set(name, (node = { children: new Map(), kind: 'value' }));
  return node;
}

class Nester {
  readonly replacePaths: Path[] = [];
  partial = false;

  constructor(private readonly complete: boolean) {}

  object(node: Node, path: Path, whole: boolean): Sides {
    const [before, after]: [ValueMap, ValueMap] = [{}, {}];
    for (const [name, member] of node.children) {
      const sides = this.sides(member, [...path, name], whole);
      if (sides.before !== undefined) setMember(before, name, sides.before);
      if (sides.after !== undefined) setMember(after, name, sides.after);
    }
    if (!whole) before[REST] = after[REST] = new NotShown();
    return { before, after };
  }

  private sides(node: Node, path: Path, whole: boolean): Sides {
    const { line, kind } = node;
    // Every replacement prints the id as forcing it.
    if (line?.forcesReplacement && line.key !== 'id') this.replacePaths.push(path);
    if (kind === 'value')
      return { before: line?.before || undefined, after: line?.after || (line?.before ? null : undefined) };
    if (kind === 'block') return this.object(node, path, whole);
    const sides = kind === 'list' ? this.list(node, path, whole) : this.map(node, path, whole);
    return line
      ? {
          before: line.before === '' && node.children.size === 0 ? undefined : sides.before,
          after: line.after === UNKNOWN ? UNKNOWN : sides.after,
        }
      : sides;
  }

  private map(node: Node, path: Path, whole: boolean): Sides {
    const [before, after]: [ValueMap, ValueMap] = [{}, {}];
    for (const [key, member] of node.children) {
      const sides = this.sides(member, [...path, key], whole);
      if (sides.before !== undefined) setMember(before, key, sides.before);
      if (sides.after !== undefined && sides.after !== null) setMember(after, key, sides.after);
    }
    const [restBefore, restAfter] = unlisted(node, Object.keys(before).length, Object.keys(after).length, whole);
    if (restBefore) before[REST] = restBefore;
    if (restAfter) after[REST] = restAfter;
    // Members that weren't listed are taken as unchanged, and these counts say otherwise.
    this.partial ||= restBefore !== restAfter;
    return { before, after };
  }

  private list(node: Node, path: Path, whole: boolean): Sides {
    const [before, after]: [Value[], Value[]] = [[], []];
    const elements = [...node.children].sort(([a], [b]) => (HASH.test(a) || HASH.test(b) ? 0 : Number(a) - Number(b)));
    let [listed, skipped] = [0, 0];
    for (const [index, element] of elements) {
      const hashed = HASH.test(index);
      const gap = hashed ? 0 : Number(index) - listed - skipped;
      if (gap > 0) {
        const hidden = new NotShown(gap);
        for (const side of [before, after]) side.push(hidden);
        skipped += gap;
      }
      const existed = exists(element, index, node.line?.before, 'before');
      const remains = exists(element, index, node.line?.after, 'after');
      // A set that changes is listed in full.
      const sides = this.sides(element, [...path, (remains ? after : before).length], hashed || this.complete);
      if (existed) before.push(sides.before ?? '');
      if (remains) after.push(sides.after ?? '');
      listed++;
    }
    const shown = (side: Value[]) =>
      side.reduce<number>((sum, value) => sum + (value instanceof NotShown ? value.count : 1), 0);
    const [restBefore, restAfter] = unlisted(
      node,
      shown(before),
      shown(after),
      whole || elements.some(([index]) => HASH.test(index)),
    );
    if (restBefore) before.push(restBefore);
    if (restAfter) after.push(restAfter);
    return { before, after };
  }
}

/** What the counts leave over on each side: one instance if they agree. */
function unlisted({ line }: Node, before: number, after: number, whole: boolean): (NotShown | undefined)[] {
  const rest = (count: number) => (count > 0 ? new NotShown(count) : undefined);
  if (line?.after === UNKNOWN) return Array<NotShown | undefined>(2).fill(rest(Number(line.before) - before));
  const [leftBefore, leftAfter] = line
    ? [Number(line.before) - before, Number(line.after) - after]
    : [+!whole, +!whole];
  const shared = rest(leftBefore);
  return [shared, leftBefore === leftAfter ? shared : rest(leftAfter)];
}

/** An element that is yet to come prints as "" throughout, and one that goes away as zero values. */
function exists(element: Node, index: string, count: Value | undefined, side: 'before' | 'after'): boolean {
  if (!HASH.test(index)) return typeof count === 'string' ? Number(index) < Number(count) : true;
  if (side === 'before')
    return !everyLine(element, (line) => line.before === '' || (line.before === '0' && /[#%]$/.test(line.key)));
  const zeroed = everyLine(element, ({ after }) => after === '' || after === '0' || after === 'false');
  return (
    !zeroed || everyLine(element, ({ before, after }) => before === after) || !exists(element, index, count, 'before')
  );
}

function everyLine({ line, children }: Node, test: (line: FlatAttribute) => boolean): boolean {
  return (!line || test(line)) && [...children.values()].every((node) => everyLine(node, test));
}

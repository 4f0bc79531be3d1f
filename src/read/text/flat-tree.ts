import type { Value } from '../../model/value.ts';
import { checkDepth } from './limits.ts';

/** `ingress.2541437006.from_port: "" => "80"`. Every value is a string, and an empty one stands for absent. */
export interface FlatAttribute {
  key: string;
  before: Value;
  after: Value;
  forcesReplacement: boolean;
}

export interface FlatNode {
  kind: 'value' | 'list' | 'map' | 'block';
  children: Map<string, FlatNode>;
  /** Its value or, for a collection, its count. */
  line?: FlatAttribute;
}

const INDEX = /^~?\d+$/;

/** Set elements are keyed by a 32-bit hash, with `~` if it isn't known yet. List indexes stay far below it. */
export function isHash(index: string): boolean {
  return index.startsWith('~') || index.length > 4;
}

/**
 * The node for a flat key. Unlike a state, a plan leaves out the counts that don't change, so position decides: after
 * a name comes an index or a count, and anything else is a map key, which may hold dots itself.
 */
export function place(root: FlatNode, key: string): FlatNode {
  const steps = key.split('.');
  checkDepth(steps.length);
  let node = root;
  for (const [position, step] of steps.entries()) {
    if (position % 2 === 0) node.kind = 'block';
    else if (position === steps.length - 1 && (step === '#' || step === '%')) {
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

/** Whether a list has this element before, and after. */
export function presence(list: FlatNode, index: string, element: FlatNode): [boolean, boolean] {
  if (!isHash(index)) {
    const within = (count: Value | undefined) => typeof count !== 'string' || Number(index) < Number(count);
    return [within(list.line?.before), within(list.line?.after)];
  }
  // An element that is yet to come prints as "" throughout, and one that goes away as zero values.
  const added = everyLine(element, ({ key, before }) => before === '' || (before === '0' && /[#%]$/.test(key)));
  const zeroed = everyLine(element, ({ after }) => after === '' || after === '0' || after === 'false');
  return [!added, added || !zeroed || everyLine(element, ({ before, after }) => before === after)];
}

function everyLine({ line, children }: FlatNode, test: (line: FlatAttribute) => boolean): boolean {
  return (!line || test(line)) && [...children.values()].every((node) => everyLine(node, test));
}

function child(parent: FlatNode, name: string): FlatNode {
  let node = parent.children.get(name);
  if (!node) parent.children.set(name, (node = { kind: 'value', children: new Map() }));
  return node;
}

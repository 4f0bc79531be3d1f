import { eachMember, isMap } from '../model/value.ts';
import { childNode, sortByStep, withSides, type DiffNode } from './node.ts';

/**
 * Every member or element of a node, changed or not, in reading order. Nothing for a scalar, or where the sides aren't
 * of one kind. The diff keeps only what changed, so the rest is made here.
 */
export function expand(node: DiffNode): DiffNode[] | undefined {
  const { before, after, children } = node;
  if (children && typeof children[0]?.step !== 'string') return children;
  if (Array.isArray(before ?? after) && Array.isArray(after ?? before)) {
    const old = Array.isArray(before) ? before : [];
    const next = Array.isArray(after) ? after : [];
    return (old.length > next.length ? old : next).map((_, i) => childNode(node, i, old[i], next[i]));
  }
  if (!isMap(before ?? after) || !isMap(after ?? before)) return undefined;
  const changed = children && new Map(children.map((child) => [child.step, child]));
  const members: DiffNode[] = [];
  eachMember(isMap(before) ? before : {}, isMap(after) ? after : {}, (key, old, next) =>
    members.push(changed?.get(key) ?? childNode(node, key, old, next)),
  );
  return sortByStep(members);
}

/** One side of a node, alone. */
export function sideOf(node: DiffNode, side: 'before' | 'after'): DiffNode {
  const alone = side === 'before' ? withSides(node, node.before, undefined) : withSides(node, undefined, node.after);
  alone.difference = node.difference;
  return alone;
}

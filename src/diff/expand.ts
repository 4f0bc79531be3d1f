import { isMap, member, type Value } from '../model/value.ts';
import { childNode, withSides, type DiffNode } from './node.ts';

/**
 * Every member or element of a node, changed or not, in reading order. Nothing for a scalar, or where the sides aren't
 * of one kind. The diff keeps only what changed, so the rest is made here.
 */
export function expand(node: DiffNode): DiffNode[] | undefined {
  const { before, after, children } = node;
  if (children && typeof children[0]?.step !== 'string') return children;
  if (both(before, after, Array.isArray)) {
    const [old, next] = [before, after].map((side) => (Array.isArray(side) ? side : [])) as [Value[], Value[]];
    return (old.length > next.length ? old : next).map((_, i) => childNode(node, i, old[i], next[i]));
  }
  if (!both(before, after, isMap)) return undefined;
  const changed = new Map(children?.map((child) => [child.step, child]));
  const keys = new Set([before, after].flatMap((side) => (isMap(side) ? Object.keys(side) : [])));
  return [...keys]
    .sort()
    .map((key) => changed.get(key) ?? childNode(node, key, member(before, key), member(after, key)));
}

function both(a: Value | undefined, b: Value | undefined, isKind: (value: Value | undefined) => boolean): boolean {
  return isKind(a ?? b) && isKind(b ?? a);
}

/** One side of a node, alone. */
export function sideOf(node: DiffNode, side: 'before' | 'after'): DiffNode {
  const alone = side === 'before' ? withSides(node, node.before, undefined) : withSides(node, undefined, node.after);
  alone.difference = node.difference;
  return alone;
}

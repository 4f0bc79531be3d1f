import type { DiffNode } from '../diff/node.ts';
import type { Subject } from './subject.ts';

let last: { node?: DiffNode; place: string } = { place: '' };

/** `type.block.attribute`, without list indexes, and on into a document. */
export function placeOf(node: DiffNode, { resource }: Subject): string {
  // Every rule asks about the same node in turn.
  if (last.node !== node) last = { node, place: `${resource.type}.${node.names.join('.')}` };
  return last.place;
}

const SIGNS: Record<string, string> = { '.': String.raw`\.`, '*': '[^.]*', '.**': String.raw`(?:\.[^.]*)*` };

/**
 * Matches the whole of any one pattern. A pattern is a regular expression in which a dot is a dot, `*` is part of a
 * name, and `.**` is any number of further names.
 */
export function anyOf(...patterns: string[]): RegExp {
  const source = patterns.join('|').replaceAll(/\.\*\*|[.*]/g, (sign) => SIGNS[sign] ?? sign);
  return new RegExp(`^(?:${source})$`);
}

import type { Path, Step } from '../model/path.ts';
import { isMap, unmarked, type Value } from '../model/value.ts';
import type { Place } from './place.ts';

/** What one resource has at a place, on each side. */
export interface DiffNode {
  parent: DiffNode | undefined;
  /** A list element's index is that of the after side, unless it was removed. The top of a document has no step. */
  step: Step | undefined;
  place: Place;
  /** These three are those of its place, which most rules ask about. */
  names: Place['names'];
  role: Place['role'];
  facts: Place['facts'];
  /** Without their sensitive marks. */
  before: Value | undefined;
  after: Value | undefined;
  /** Marked on either side, here or above. */
  sensitive: boolean;
  /** The nearest string above that was opened up. */
  document: DiffNode | undefined;
  /** How this node itself differs. Changes below it are its children's. */
  difference: Difference | undefined;
  /** Of an object, the members that changed. Of a list, every element, aligned. Of a document, its top. */
  children: DiffNode[] | undefined;
  /** Set on a string that was opened up. */
  language: Language | undefined;
}

export type Language = 'json' | 'yaml';

/** `layout`: the same document or list, written another way. `mark`: only the sensitive mark moved. */
export type Difference = 'added' | 'removed' | 'changed' | 'order' | 'layout' | 'mark';

export function rootNode(place: Place, before: Value | undefined, after: Value | undefined): DiffNode {
  return nodeAt(place, undefined, undefined, before, after);
}

export function childNode(
  parent: DiffNode,
  step: Step | undefined,
  before: Value | undefined,
  after: Value | undefined,
): DiffNode {
  return nodeAt(parent.place.child(step), parent, step, before, after);
}

/** The same node, not yet compared, with other values. */
export function withSides(node: DiffNode, before: Value | undefined, after: Value | undefined): DiffNode {
  const copy = nodeAt(node.place, node.parent, node.step, before, after);
  copy.sensitive ||= node.sensitive;
  return copy;
}

function nodeAt(
  place: Place,
  parent: DiffNode | undefined,
  step: Step | undefined,
  markedBefore: Value | undefined,
  markedAfter: Value | undefined,
): DiffNode {
  const before = unmarked(markedBefore);
  const after = unmarked(markedAfter);
  return {
    parent,
    step,
    place,
    names: place.names,
    role: place.role,
    facts: place.facts,
    before,
    after,
    sensitive: parent?.sensitive === true || before !== markedBefore || after !== markedAfter,
    document: step === undefined ? parent : parent?.document,
    difference: undefined,
    children: undefined,
    language: undefined,
  };
}

export function pathOf(node: DiffNode): Path {
  const path: Step[] = [];
  for (let at: DiffNode | undefined = node; at; at = at.parent) if (at.step !== undefined) path.push(at.step);
  return path.reverse();
}

/** The object that a node is a member of, through any lists. */
export function enclosingObject(node: DiffNode): DiffNode | undefined {
  let at = node.parent;
  while (at && !isMap(at.before) && !isMap(at.after)) at = at.parent;
  return at;
}

/** The nodes that differ in themselves, in reading order. */
export function differences(node: DiffNode, found: DiffNode[] = []): DiffNode[] {
  if (node.difference) found.push(node);
  if (node.children) for (const child of node.children) differences(child, found);
  return found;
}

/** Sorts the members of an object in place. Terraform writes most of them in order, and looking is quicker than sorting. */
export function sortByStep(members: DiffNode[]): DiffNode[] {
  for (let i = 1; i < members.length; i++) {
    if (members[i - 1]!.step! > members[i]!.step!) return members.sort((a, b) => (a.step! < b.step! ? -1 : 1));
  }
  return members;
}

import type { AttributeFacts } from '../model/facts.ts';
import type { Path, Step } from '../model/path.ts';
import { isMap, Sensitive, unmarked, type Value } from '../model/value.ts';

/** One place in a resource, with what is there on each side. */
export interface DiffNode {
  parent: DiffNode | undefined;
  /** A list element's index is that of the after side, unless it was removed. The top of a document has no step. */
  step: Step | undefined;
  /** The path without its list indexes. */
  names: readonly string[];
  /**
   * An `attribute` is declared by the provider's schema, so null and absent are one. An `entry` is the user's data: a key
   * of a map, or anything inside a document or a dynamic value.
   */
  role: 'resource' | 'attribute' | 'element' | 'entry';
  /** Without their sensitive marks. */
  before: Value | undefined;
  after: Value | undefined;
  /** Marked on either side, here or above. */
  sensitive: boolean;
  /** Of the nearest attribute, here or above. */
  facts: AttributeFacts | undefined;
  /** Set where this node's members are attributes. Empty if no facts are known. */
  members: ReadonlyMap<string, AttributeFacts> | undefined;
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

const NO_FACTS: ReadonlyMap<string, AttributeFacts> = new Map();

export function rootNode(before: Value | undefined, after: Value | undefined, members = NO_FACTS): DiffNode {
  return {
    parent: undefined,
    step: undefined,
    names: [],
    role: 'resource',
    before: unmarked(before),
    after: unmarked(after),
    sensitive: before instanceof Sensitive || after instanceof Sensitive,
    facts: undefined,
    members,
    document: undefined,
    difference: undefined,
    children: undefined,
    language: undefined,
  };
}

export function childNode(
  parent: DiffNode,
  step: Step | undefined,
  before: Value | undefined,
  after: Value | undefined,
): DiffNode {
  const named = typeof step === 'string';
  const isAttribute = named && parent.members !== undefined;
  const facts = isAttribute ? parent.members?.get(step) : parent.facts;
  const role = isAttribute ? 'attribute' : typeof step === 'number' ? 'element' : 'entry';
  return {
    parent,
    step,
    names: named ? [...parent.names, step] : parent.names,
    role,
    before: unmarked(before),
    after: unmarked(after),
    sensitive: parent.sensitive || before instanceof Sensitive || after instanceof Sensitive,
    facts,
    members: step === undefined ? undefined : membersOf(role, parent, facts),
    document: step === undefined ? parent : parent.document,
    difference: undefined,
    children: undefined,
    language: undefined,
  };
}

function membersOf(role: DiffNode['role'], parent: DiffNode, facts: AttributeFacts | undefined): DiffNode['members'] {
  if (role === 'attribute') return facts?.shape === 'object' ? facts.attributes : undefined;
  if (parent.role !== 'attribute') return undefined;
  if (facts) return facts.attributes;
  // With no facts, an object in a list is taken for a block, and any other object for the user's data.
  return role === 'element' ? NO_FACTS : undefined;
}

export function pathOf(node: DiffNode): Path {
  const path: Step[] = [];
  for (let at: DiffNode | undefined = node; at; at = at.parent) if (at.step !== undefined) path.push(at.step);
  return path.reverse();
}

/** The attribute, block or key that a node is, or is an element of. */
export function nameOf(node: DiffNode): string {
  return node.names.at(-1) ?? '';
}

/** The names below the nearest document, dotted. */
export function pathInDocument(node: DiffNode): string | undefined {
  return node.document && node.names.slice(node.document.names.length).join('.');
}

/** An attribute, or an element of one: not a map's entry, nor anything inside a document or a dynamic value. */
export function isSchemaValue(node: DiffNode): boolean {
  const attribute = node.role === 'element' ? node.parent : node;
  return attribute?.role === 'attribute' && node.facts?.shape !== 'dynamic';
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

import { LIMITS } from '../../model/input.ts';
import {
  isEmpty,
  isMap,
  member,
  Sensitive,
  setMember,
  unmarked,
  type Value,
  type ValueMap,
} from '../../model/value.ts';
import { tooDeep } from '../refusals.ts';
import { spelling, typedLike } from '../untyped.ts';

interface Container {
  /** From the count key: `#` for a list or a set, `%` for a map. A block has none. */
  count?: string;
  children: Map<string, Container | Value>;
}

/**
 * Nests 0.11's attributes (`tags.%`, `rule.#`, `rule.2541437006.port`). They have no types, nulls or marks, and their
 * sets no order, so all these are taken from `typed`, the same object in a newer state, wherever the content agrees.
 */
export function expandFlat(flat: ValueMap, typed?: Value): Value {
  const root: Container = { children: new Map() };
  for (const [key, value] of Object.entries(flat)) place(root, key, value, flat);
  return build(root, typed);
}

function place(root: Container, key: string, value: Value, flat: ValueMap): void {
  const segments = key.split('.');
  if (segments.length > LIMITS.nesting) throw tooDeep();
  let parent = root;
  let prefix = '';
  let name = '';
  for (const segment of segments.slice(0, -1)) {
    prefix += `${segment}.`;
    const count = ['#', '%'].find((sign) => Object.hasOwn(flat, prefix + sign));
    name += segment;
    // The keys of a map keep their dots.
    if (parent.count === '%' && !count) name += '.';
    else [parent, name] = [childOf(parent, name, count), ''];
  }
  name += segments.at(-1) ?? '';
  if (name !== '#' && name !== '%') parent.children.set(name, value);
}

function childOf(parent: Container, name: string, count: string | undefined): Container {
  const existing = parent.children.get(name);
  const child = isContainer(existing) ? existing : { count, children: new Map() };
  parent.children.set(name, child);
  return child;
}

function isContainer(node: Container | Value | undefined): node is Container {
  return typeof node === 'object' && node !== null && 'children' in node && node.children instanceof Map;
}

function build(node: Container | Value, typed: Value | undefined): Value {
  if (typed instanceof Sensitive) return new Sensitive(build(node, typed.value));
  if (!isContainer(node)) return typedLike(node, typed);
  if (node.children.size === 0 && typed !== undefined && isEmpty(typed)) return typed;
  const isList = node.count === '#' && [...node.children.keys()].every((key) => /^~?-?\d+$/.test(key));
  return isList ? buildList(node, Array.isArray(typed) ? typed : []) : buildObject(node, typed);
}

function buildObject({ children }: Container, typed: Value | undefined): Value {
  const object: ValueMap = {};
  for (const [name, value] of isMap(typed) ? Object.entries(typed) : []) {
    if (isEmpty(unmarked(value))) setMember(object, name, value);
  }
  for (const [name, child] of children) setMember(object, name, build(child, member(typed, name)));
  return object;
}

function buildList({ children }: Container, typed: Value[]): Value {
  const entries = [...children].sort(([a], [b]) => Number(a) - Number(b));
  const nodes = entries.map(([, node]) => node);
  const isSet = entries.some(([key], index) => key !== String(index));
  return (isSet ? inOrderOf(typed, nodes) : nodes).map((node, index) => build(node, typed[index] ?? typed[0]));
}

/** Each element goes where its twin is, and those with no twin fill the gaps. */
function inOrderOf(typed: Value[], nodes: (Container | Value)[]): (Container | Value)[] {
  if (typed.length === 0) return nodes;
  const indexes = new Map(nodes.map((node, index) => [spelling(build(node, undefined)), index]));
  const twins = typed.map((element) => indexes.get(spelling(element)));
  const taken = new Set(twins);
  const spare = [...nodes.keys()].filter((index) => !taken.has(index));
  const order = new Set([...twins.map((twin) => twin ?? spare.pop()), ...spare]);
  return [...order].flatMap((index) => (index === undefined ? [] : [nodes[index] ?? null]));
}

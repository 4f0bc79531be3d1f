import { equal } from '../model/equal.ts';
import type { Step } from '../model/path.ts';
import { eachMember, isEmpty, isMap, isNull, Sensitive, unmarked, type Value, type ValueMap } from '../model/value.ts';
import { align, type Ordering } from './align.ts';
import { openDocument, sameComments } from './document.ts';
import { childNode, rootNode, sortByStep, type DiffNode } from './node.ts';
import type { Place } from './place.ts';

/**
 * What is known of a resource's grammar. It shapes the tree and hides nothing: whatever it lets the diff look past is
 * recorded as a difference in `order` or `layout`, or as a changed value.
 */
export interface Guide {
  ordering(list: DiffNode): Ordering;
  /** The same for two spellings of an element. */
  spell(list: DiffNode, element: Value): string | undefined;
  /** A lone value stands for a list of that value. */
  takesOneOrMany(node: DiffNode): boolean;
  /** The service parses this string, so its comments mean nothing. */
  parses(node: DiffNode): boolean;
}

export function diff(place: Place, before: Value | undefined, after: Value | undefined, guide: Guide): DiffNode {
  const root = rootNode(place, before, after);
  compare(root, before, after, guide);
  return root;
}

function descend(
  parent: DiffNode,
  step: Step | undefined,
  before: Value | undefined,
  after: Value | undefined,
  guide: Guide,
) {
  const node = childNode(parent, step, before, after);
  if (!equal(before, after)) compare(node, before, after, guide);
  return node;
}

/** Takes the values with their marks, which the node has lost. */
function compare(node: DiffNode, before: Value | undefined, after: Value | undefined, guide: Guide): void {
  if (node.role === 'attribute' && isNull(node.before) && isNull(node.after)) return;
  // The caller has found the two unequal, which may be by their marks alone.
  const isMarked = before !== node.before || after !== node.after;
  if (!isMarked || !equal(node.before, node.after)) compareValues(node, guide);
  if (!hasChanged(node) && before instanceof Sensitive !== after instanceof Sensitive) node.difference = 'mark';
}

function hasChanged(node: DiffNode): boolean {
  return node.difference !== undefined || node.children !== undefined;
}

function compareValues(node: DiffNode, guide: Guide): void {
  const { before, after } = node;
  if (isMap(before) && isMap(after)) return compareMaps(node, before, after, guide);
  if (Array.isArray(before) && Array.isArray(after)) return compareLists(node, before, after, guide);

  if (before === undefined || after === undefined || before === null || after === null) {
    const present = before ?? after;
    // A provider's null collection is an empty one, so its members come and go one by one.
    if (node.role === 'attribute' && node.facts?.shape !== 'dynamic' && !isEmpty(present)) {
      if (Array.isArray(present)) return compareLists(node, asList(before), asList(after), guide);
      if (isMap(present) && !node.place.members) return compareMaps(node, asMap(before), asMap(after), guide);
    }
    node.difference = before === undefined || (before === null && after !== undefined) ? 'added' : 'removed';
  } else if (Array.isArray(before) !== Array.isArray(after) && guide.takesOneOrMany(node)) {
    compareLists(node, asList(before), asList(after), guide);
    node.difference ??= 'layout';
  } else if (!compareDocuments(node, guide)) node.difference = 'changed';
}

function asList(value: Value | undefined): Value[] {
  return Array.isArray(value) ? value : isNull(value) ? [] : [value];
}

function asMap(value: Value | undefined): ValueMap {
  return isMap(value) ? value : {};
}

function compareMaps(node: DiffNode, before: ValueMap, after: ValueMap, guide: Guide): void {
  let children: DiffNode[] | undefined;

  eachMember(before, after, (key, old, next) => {
    if (equal(old, next)) return;
    const child = childNode(node, key, old, next);
    compare(child, old, next, guide);
    if (!hasChanged(child)) return;

    if (children) children.push(child);
    else children = [child];
  });
  node.children = children && sortByStep(children);
}

function compareLists(node: DiffNode, before: Value[], after: Value[], guide: Guide): void {
  const ordering = before.length > 1 && after.length > 1 ? guide.ordering(node) : 'ordered';
  const { pairs, reordered } = align(before, after, ordering, (element) => guide.spell(node, unmarked(element)));
  const children = pairs.map(([i, j]) =>
    descend(node, j >= 0 ? j : i, i >= 0 ? before[i] : undefined, j >= 0 ? after[j] : undefined, guide),
  );
  if (reordered) node.difference = 'order';
  if (reordered || children.some(hasChanged)) node.children = children;
}

function compareDocuments(node: DiffNode, guide: Guide): boolean {
  const parses = () => guide.parses(node);
  const before = openDocument(node.before, parses);
  const after = before && openDocument(node.after, parses);
  if (!before || !after) return false;
  const isYaml = before.language === 'yaml' || after.language === 'yaml';
  if (isYaml && !sameComments(node.before, node.after) && (!parses() || hasDirective(node))) return false;

  node.language = isYaml ? 'yaml' : 'json';
  const top = descend(node, undefined, before.content, after.content, guide);
  node.children = [top];
  if (!hasChanged(top)) node.difference = 'layout';
  return true;
}

function hasDirective({ before, after }: DiffNode): boolean {
  return [before, after].some((side) => typeof side === 'string' && /^#(cloud-config|!|# template:)/.test(side));
}

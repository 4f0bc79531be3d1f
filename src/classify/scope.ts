import { expand } from '../diff/expand.ts';
import { fingerprint } from '../diff/likeness.ts';
import { enclosingObject, type DiffNode } from '../diff/node.ts';
import { cached } from '../model/collections.ts';
import { ExactNumber, isMap, isZero, member, REST, unmarked, type Value } from '../model/value.ts';
import type { Subject } from './subject.ts';

// Questions that rules ask about what stands round a value.

/** A member of the same object, where it is shown and doesn't change. */
export function steadySibling(node: DiffNode, name: string): Value | undefined {
  const object = enclosingObject(node);
  const before = unmarked(member(object?.before, name));
  return before === unmarked(member(object?.after, name)) ? before : undefined;
}

/** A string attribute of the resource as it stood before; empty if there is none. */
export function priorText({ resource }: Subject, name: string): string {
  const value = unmarked(member(resource.before, name));
  return typeof value === 'string' ? value : '';
}

/** The object has no such member in view, and a text plan hides some of its members. */
export function mayHide(object: Value | undefined, name: string): boolean {
  return isMap(object) && object[REST] !== undefined && !Object.hasOwn(object, name);
}

/** How a string, number or boolean reads. */
export function scalarText(value: Value | undefined): string | undefined {
  if (value instanceof ExactNumber) return value.digits;
  return value === undefined || typeof value === 'object' ? undefined : String(value);
}

/** The value on whichever side has one, for a member that was added or removed. */
export function loneValue(node: DiffNode): Value | undefined {
  return node.difference === 'added' || node.difference === 'removed' ? (node.before ?? node.after) : undefined;
}

/** A block that comes or goes whole sets or unsets each member that has a value. */
export function loneParts(node: DiffNode): DiffNode[] {
  const parts = loneValue(node) === undefined ? [] : (expand(node) ?? []);
  return parts
    .filter(({ before, after }) => !isZero(before ?? after))
    .map((part) => ({ ...part, difference: node.difference }));
}

/** The value of an argument that the other side leaves out, where SDKv2 may have stored `""` for it. */
export function writtenValue(node: DiffNode): Value | undefined {
  return node.before === '' ? node.after : node.after === '' ? node.before : loneValue(node);
}

const keptElements = new WeakMap<DiffNode, Set<string>>();

/** An element that was added or removed while its like stays in the list. */
export function isRepeat(node: DiffNode, ignoresCase = false): boolean {
  const { parent: list } = node;
  if (node.role !== 'element' || !list?.children || loneValue(node) === undefined) return false;
  const keyOf = (value: Value | undefined) => (ignoresCase ? fingerprint(value).toLowerCase() : fingerprint(value));
  const kept = cached(keptElements, list, () => {
    const steady = (list.children ?? []).filter(
      ({ before, after }) => after !== undefined && keyOf(before) === keyOf(after),
    );
    return new Set(steady.map(({ after }) => keyOf(after)));
  });
  return kept.has(keyOf(loneValue(node)));
}

/** The region and account in an AWS resource's own ARN, where it is in view. Either may be empty. */
export function awsHome(subject: Subject): { region: string; account: string } {
  const arn = [priorText(subject, 'arn'), priorText(subject, 'id')].find((text) => text.startsWith('arn:'));
  const [, , , region = '', account = ''] = arn?.split(':') ?? [];
  return { region, account };
}

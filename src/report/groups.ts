import type { Assessment } from '../classify/assess.ts';
import { fingerprint } from '../diff/likeness.ts';
import type { DiffNode } from '../diff/node.ts';
import { perPlace } from '../diff/place.ts';
import { withoutKeys } from '../model/address.ts';
import type { ResourceChange } from '../model/change-set.ts';
import { isNoise } from '../model/classes.ts';
import { MASK } from '../model/report.ts';
import { isMap, Unknown, type Value } from '../model/value.ts';
import type { Masker } from '../redact/masker.ts';
import { shownChanges } from './shown.ts';

const NAMING_ATTRIBUTES = ['id', 'name', 'bucket', 'function_name', 'family', 'identifier'];
const MIN_NAME_LENGTH = 3;
const WORD_ENDS = ' /:,"';

/** The same for resources with the same change. Anything that a reviewer would have to look at separately is part of it. */
export function signatureOf(assessment: Assessment, masker: Masker): string {
  const { subject, verdict, alerts } = assessment;
  const { resource } = subject;
  const { action, type, address, importId, movedFrom, reason } = resource;
  if (resource.partial) return address;
  let signature = `${action} ${verdict ?? ''}`;
  if (reason !== undefined) signature += ` because ${reason}`;
  if (importId !== undefined) signature += ' imported';
  if (movedFrom !== undefined) signature += ' moved';
  for (const { kind } of alerts) signature += ` ${kind}`;
  if (action !== 'update' && action !== 'replace') {
    return `${signature}\n${withoutKeys(address)}\n${action === 'create' ? comparable(resource.after, resource, masker) : ''}`;
  }

  const edits: string[] = [];
  for (const { node, finding } of shownChanges(assessment, masker)) {
    if (finding.incidental) continue;
    const edit = `${labelOf(node.place)} ${isNoise(finding.class) ? finding.reason.title : editOf(node, resource, masker)}`;
    if (edit !== edits.at(-1)) edits.push(edit);
  }
  return `${signature} ${action === 'replace' || type === 'output' ? type : ''}\n${edits.length === 1 ? edits[0] : edits.sort().join('\n')}`;
}

const labelOf = perPlace(({ names }) => names.join('.'));

/** Secrets are never compared across resources: a group would tell that they are equal. */
function editOf(node: DiffNode, resource: ResourceChange, masker: Masker): string {
  if (node.parent === undefined) return resource.address;
  if (node.after instanceof Unknown) return `${resource.type} unknown`;
  if (masker.hides(node)) return `${resource.type} ${node.difference}`;
  return differingMiddle(comparable(node.before, resource, masker), comparable(node.after, resource, masker));
}

/** A value as text, without its secrets and without the names of its resource. */
function comparable(value: Value | undefined, resource: ResourceChange, masker: Masker): string {
  const text = masker.scrub(fingerprint(value ?? null, MASK));
  return typeof value === 'string' || (typeof value === 'object' && value) ? withoutOwnNames(text, resource) : text;
}

/** What two texts share at their ends is no part of the edit, such as the repository before an image's tag. */
function differingMiddle(before: string, after: string): string {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  let end = 0;
  for (let i = 0; i < shortest && before[i] === after[i]; i++) if (WORD_ENDS.includes(before[i]!)) start = i + 1;
  for (let i = 1; i <= shortest - start && before.at(-i) === after.at(-i); i++)
    if (WORD_ENDS.includes(before.at(-i)!)) end = i;
  return `${before.slice(start, before.length - end)} → ${after.slice(start, after.length - end)}`;
}

function withoutOwnNames(text: string, { address, before, after }: ResourceChange): string {
  const names: string[] = [];
  const own = before ?? after;
  for (const attribute of NAMING_ATTRIBUTES) {
    const name = isMap(own) && own[attribute];
    if (typeof name === 'string' && isNameIn(text, name)) names.push(name);
  }
  const key = address.includes('["') ? address.slice(address.lastIndexOf('["') + 2, address.lastIndexOf('"]')) : '';
  if (isNameIn(text, key)) names.push(key);
  if (names.length === 0) return text;
  return names.sort((a, b) => b.length - a.length).reduce((result, name) => result.replaceAll(name, '§'), text);
}

function isNameIn(text: string, name: string): boolean {
  return name.length >= MIN_NAME_LENGTH && text.includes(name);
}

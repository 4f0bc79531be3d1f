import type { Assessment } from '../classify/assess.ts';
import { fingerprint } from '../diff/likeness.ts';
import type { DiffNode } from '../diff/node.ts';
import { parseAddress, withoutKeys } from '../model/address.ts';
import type { ResourceChange } from '../model/change-set.ts';
import { isNoise } from '../model/classes.ts';
import { MASK } from '../model/report.ts';
import { isMap, member, Sensitive, Unknown, type Value } from '../model/value.ts';
import type { Masker } from '../redact/masker.ts';
import type { Shown } from './shown.ts';

const NAMING_ATTRIBUTES = ['id', 'name', 'bucket', 'function_name', 'family', 'identifier'];
const MIN_NAME_LENGTH = 3;
const WORD_BOUNDARY = /(?<=[\s/:,"])/;

/** The same for resources with the same change. Anything that a reviewer would have to look at separately is part of it. */
export function signatureOf(
  { subject, verdict, alerts }: Assessment,
  changes: readonly Shown[],
  masker: Masker,
): string {
  const { resource } = subject;
  const { action, type, address, importId, movedFrom, reason } = resource;
  const head = [
    action,
    verdict,
    reason,
    importId !== undefined,
    movedFrom !== undefined,
    ...alerts.map(({ kind }) => kind),
  ];
  if (resource.partial) return address;
  if (action !== 'update' && action !== 'replace') {
    const content = action === 'create' ? masker.scrub(fingerprint(withoutSecrets(resource.after))) : '';
    return [...head, withoutKeys(address), withoutOwnNames(content, resource)].join('\n');
  }

  const edits = new Set<string>();
  for (const { node, finding } of changes) {
    if (finding.incidental) continue;
    const isQuiet = isNoise(finding.class);
    const edit = isQuiet ? finding.reason.title : editOf(node, resource, masker);
    edits.add(`${node.names.join('.')} ${edit}`);
  }
  return [...head, action === 'replace' || type === 'output' ? type : '', ...[...edits].sort()].join('\n');
}

/** Secrets are never compared across resources: a group would tell that they are equal. */
function editOf(node: DiffNode, resource: ResourceChange, masker: Masker): string {
  if (node.parent === undefined) return resource.address;
  if (node.after instanceof Unknown) return `${resource.type} unknown`;
  if (masker.hides(node)) return `${resource.type} ${node.difference}`;
  const sides = [node.before, node.after].map((side) => masker.scrub(fingerprint(withoutSecrets(side))));
  const [before = [], after = []] = sides.map((side) => withoutOwnNames(side, resource).split(WORD_BOUNDARY));
  return differingMiddle(before, after);
}

function withoutSecrets(value: Value = null): Value {
  if (value instanceof Sensitive) return MASK;
  if (Array.isArray(value)) return value.map(withoutSecrets);
  return isMap(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutSecrets(item)]))
    : value;
}

/** What two texts share at their ends is no part of the edit, such as the repository before an image's tag. */
function differingMiddle(before: string[], after: string[]): string {
  let [start, end] = [0, 0];
  const shortest = Math.min(before.length, after.length);
  while (start < shortest && before[start] === after[start]) start++;
  while (end < shortest - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [before, after].map((words) => words.slice(start, words.length - end).join('')).join(' → ');
}

function withoutOwnNames(text: string, { address, before, after }: ResourceChange): string {
  const names: (Value | undefined)[] = [before, after].flatMap((side) =>
    NAMING_ATTRIBUTES.map((name) => member(side, name)),
  );
  names.push(parseAddress(address)?.key);
  return names
    .filter((name): name is string => typeof name === 'string' && name.length >= MIN_NAME_LENGTH)
    .sort((a, b) => b.length - a.length)
    .reduce((result, name) => result.replaceAll(name, '§'), text);
}

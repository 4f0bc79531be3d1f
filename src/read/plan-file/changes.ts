import { formatAddress, parseAddress } from '../../model/address.ts';
import type { ResourceChange } from '../../model/change-set.ts';
import type { Value } from '../../model/value.ts';
import { maskOfPaths, toPath, withSensitive } from '../marks.ts';
import { providerName } from '../provider-name.ts';
import type { Message } from './message.ts';
import { ACTIONS, ADDRESS_PART, CHANGE, IMPORTING, INVOCATION, PATH, REASONS, RESOURCE, STEP } from './schema.ts';
import { readValue, readValues } from './values.ts';

type Change = Pick<ResourceChange, 'action' | 'oldObject' | 'before' | 'after'>;

/** None for what plan JSON leaves out too: an ephemeral resource, and a data source that is dropped from the state. */
export function readResource(entry: Message): ResourceChange[] {
  const address = entry.text(RESOURCE.address) || addressFromParts(entry);
  const change = entry.message(RESOURCE.change);
  const resource: ResourceChange = Object.assign(identify(address, entry.text(RESOURCE.provider)), readChange(change));
  if (isEphemeral(resource) || (resource.mode === 'data' && resource.action === 'delete')) return [];
  const replacePaths = readPaths(entry, RESOURCE.replacePaths).map(toPath);
  const reason = REASONS[entry.number(RESOURCE.reason)];
  const deposed = entry.text(RESOURCE.deposed);
  const movedFrom = entry.text(RESOURCE.previousAddress);
  resource.before ??= undefined;
  resource.after ??= undefined;
  if (replacePaths.length > 0) resource.replacePaths = replacePaths;
  if (change.has(CHANGE.importing)) resource.importId = change.message(CHANGE.importing).text(IMPORTING.id);
  if (reason) resource.reason = reason;
  if (deposed) resource.deposed = deposed;
  if (movedFrom && movedFrom !== address) resource.movedFrom = movedFrom;
  return [resource];
}

export function readInvocation(entry: Message): ResourceChange {
  const settings = readValue(entry.message(INVOCATION.settings)) ?? {};
  return {
    ...identify(entry.text(INVOCATION.address), entry.text(INVOCATION.provider)),
    action: 'invoke',
    before: undefined,
    after: withSensitive(settings, maskOfPaths(readPaths(entry, INVOCATION.sensitive))),
  };
}

/** A change stores only the sides that its action needs. */
export function readChange(change: Message): Change {
  const { action, oldObject } = ACTIONS[change.number(CHANGE.action)] ?? { action: 'unknown' };
  const values = readValues(change.messages(CHANGE.values));
  const old = action === 'create' ? undefined : values[0];
  const planned = action === 'delete' || action === 'forget' ? undefined : values.at(-1);
  const beforePaths = readPaths(change, CHANGE.beforeSensitive);
  const afterPaths = readPaths(change, CHANGE.afterSensitive);
  // A replacement has the provider's marks on the old side only.
  const joined = action === 'no-op' || action === 'replace';
  const after = withSensitive(planned, maskOfPaths(joined ? [...beforePaths, ...afterPaths] : afterPaths));
  const before = action === 'no-op' ? after : withSensitive(old, maskOfPaths(beforePaths));
  return oldObject ? { action, oldObject, before, after } : { action, before, after };
}

function identify(address: string, provider: string): Omit<ResourceChange, keyof Change> {
  // A deferred change whose instances aren't known yet has `[*]` for a key.
  const {
    module = '',
    mode = 'managed',
    type = '',
  } = parseAddress(address) ?? parseAddress(address.replaceAll('[*]', '')) ?? {};
  return { address, module, mode, type, provider: providerName(provider, type) };
}

function isEphemeral({ address, module }: ResourceChange): boolean {
  return address.startsWith(module ? `${module}.ephemeral.` : 'ephemeral.');
}

function addressFromParts(entry: Message): string {
  const index = entry.has(ADDRESS_PART.index) ? entry.number(ADDRESS_PART.index) : undefined;
  return formatAddress({
    module: entry.text(ADDRESS_PART.module),
    mode: entry.number(ADDRESS_PART.mode) === 0 ? 'managed' : 'data',
    type: entry.text(ADDRESS_PART.type),
    name: entry.text(ADDRESS_PART.name),
    key: entry.texts(ADDRESS_PART.key)[0] ?? index,
  });
}

function readPaths(owner: Message, field: number): Value[][] {
  return owner.messages(field).map((path) => path.messages(PATH.steps).map(readStep));
}

function readStep(step: Message): Value {
  return step.has(STEP.key) ? readValue(step.message(STEP.key)) : step.text(STEP.name);
}

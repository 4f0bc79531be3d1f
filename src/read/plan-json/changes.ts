import { parseAddress } from '../../model/address.ts';
import type { OutputChange, ResourceChange } from '../../model/change-set.ts';
import { isMap, member, type Value } from '../../model/value.ts';
import { listAt, textAt } from '../fields.ts';
import { toPath, withSensitive, withUnknowns } from '../marks.ts';
import { providerName } from '../provider-name.ts';

const ACTIONS = new Map<string, Pick<ResourceChange, 'action' | 'oldObject'>>([
  ['no-op', { action: 'no-op' }],
  ['create', { action: 'create' }],
  ['read', { action: 'read' }],
  ['update', { action: 'update' }],
  ['delete', { action: 'delete' }],
  ['forget', { action: 'forget' }],
  ['delete,create', { action: 'replace' }],
  ['create,delete', { action: 'replace', oldObject: 'destroyed-after' }],
  ['create,forget', { action: 'replace', oldObject: 'kept' }],
  ['forget,create', { action: 'replace', oldObject: 'kept' }],
]);

/** An entry of `resource_changes` or `resource_drift`. One that makes no sense gets the action `unknown`. */
export function readResourceChange(entry: Value): ResourceChange {
  const change = member(entry, 'change');
  const { action, oldObject } = actionOf(change);
  const { before, after } = sidesOf(change, action === 'no-op');
  const resource = identify(entry, action, before ?? undefined, after ?? undefined);
  const replacePaths = listAt(change, 'replace_paths');
  const importing = member(change, 'importing');
  const reason = textAt(entry, 'action_reason');
  const deposed = textAt(entry, 'deposed');
  const movedFrom = textAt(entry, 'previous_address');
  if (oldObject) resource.oldObject = oldObject;
  if (replacePaths.length > 0) resource.replacePaths = replacePaths.map((steps) => toPath([steps].flat()));
  if (isMap(importing)) resource.importId = textAt(importing, 'id') ?? '';
  if (reason) resource.reason = reason;
  if (deposed) resource.deposed = deposed;
  if (movedFrom && movedFrom !== resource.address) resource.movedFrom = movedFrom;
  return resource;
}

export function readInvocation(entry: Value): ResourceChange {
  const settings = withUnknowns(member(entry, 'config_values'), member(entry, 'config_unknown'));
  return identify(entry, 'invoke', undefined, withSensitive(settings ?? {}, member(entry, 'config_sensitive')));
}

/** `flagged` is for plans before 0.15, which mark no output. An unchanged output has no `action`. */
export function readOutputChange(change: Value, flagged: boolean): Partial<Omit<OutputChange, 'name'>> {
  const { action } = actionOf(change);
  const sides = sidesOf(change, action === 'no-op');
  const mask = flagged && member(change, 'after_sensitive') === undefined;
  const before = action === 'create' ? undefined : withSensitive(sides.before, mask);
  const after = action === 'delete' ? undefined : withSensitive(sides.after, mask);
  if (action === 'no-op') return { after };
  return { action: action === 'create' || action === 'delete' ? action : 'update', before, after };
}

function identify(
  entry: Value,
  action: ResourceChange['action'],
  before: Value | undefined,
  after: Value | undefined,
): ResourceChange {
  const address = textAt(entry, 'address') ?? '';
  const inModule = address.startsWith('module.');
  const type = textAt(entry, 'type') ?? parseAddress(address)?.type ?? '';
  return {
    address,
    module: textAt(entry, 'module_address') ?? ((inModule && parseAddress(address)?.module) || ''),
    mode: (textAt(entry, 'mode') ?? parseAddress(address)?.mode) === 'data' ? 'data' : 'managed',
    type,
    provider: providerName(textAt(entry, 'provider_name'), type),
    action,
    before,
    after,
  };
}

function actionOf(change: Value | undefined): Pick<ResourceChange, 'action' | 'oldObject'> {
  const actions = listAt(change, 'actions').map((word) => (typeof word === 'string' ? word : '?'));
  return ACTIONS.get(actions.join()) ?? { action: 'unknown' };
}

function sidesOf(change: Value | undefined, unchanged: boolean): Pick<ResourceChange, 'before' | 'after'> {
  const before = withSensitive(member(change, 'before'), member(change, 'before_sensitive'));
  const planned = (unchanged && before) || withUnknowns(member(change, 'after'), member(change, 'after_unknown'));
  const after = withSensitive(planned, member(change, 'after_sensitive'));
  return { before: unchanged ? after : before, after };
}

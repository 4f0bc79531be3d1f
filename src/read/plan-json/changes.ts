import { parseAddress } from '../../model/address.ts';
import type { OutputChange, ResourceChange } from '../../model/change-set.ts';
import { memoized } from '../../model/collections.ts';
import { isMap, member, type Value, type ValueMap } from '../../model/value.ts';
import { shareEqualMembers } from '../equal-members.ts';
import { asText, fieldsOf, textAt } from '../fields.ts';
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
export function readResourceChange(value: Value | undefined): ResourceChange {
  const entry = fieldsOf(value);
  const change = fieldsOf(entry.change);
  const { action, oldObject } = actionOf(change);
  const { before, after } = sidesOf(change, action === 'no-op');
  const resource = identify(entry, action, before ?? undefined, after ?? undefined);
  const { replace_paths: replacePaths, importing } = change;
  const reason = asText(entry.action_reason);
  const deposed = asText(entry.deposed);
  const movedFrom = asText(entry.previous_address);
  if (oldObject) resource.oldObject = oldObject;
  if (Array.isArray(replacePaths) && replacePaths.length > 0)
    resource.replacePaths = replacePaths.map((steps) => toPath(Array.isArray(steps) ? steps : [steps]));
  if (isMap(importing)) resource.importId = textAt(importing, 'id') ?? '';
  if (reason) resource.reason = reason;
  if (deposed) resource.deposed = deposed;
  if (movedFrom && movedFrom !== resource.address) resource.movedFrom = movedFrom;
  return resource;
}

export function readInvocation(entry: Value): ResourceChange {
  const settings = withUnknowns(member(entry, 'config_values'), member(entry, 'config_unknown'));
  return identify(
    fieldsOf(entry),
    'invoke',
    undefined,
    withSensitive(settings ?? {}, member(entry, 'config_sensitive')),
  );
}

/** `flagged` is for plans before 0.15, which mark no output. An unchanged output has no `action`. */
export function readOutputChange(value: Value, flagged: boolean): Partial<Omit<OutputChange, 'name'>> {
  const change = fieldsOf(value);
  const { action } = actionOf(change);
  const sides = sidesOf(change, action === 'no-op');
  const mask = flagged && change.after_sensitive === undefined;
  const before = action === 'create' ? undefined : withSensitive(sides.before, mask);
  const after = action === 'delete' ? undefined : withSensitive(sides.after, mask);
  if (action === 'no-op') return { after };
  return { action: action === 'create' || action === 'delete' ? action : 'update', before, after };
}

/** Every stage looks a resource's type up, which is quicker with one copy of the name. */
const interned = memoized((type: string) => type);

function identify(
  entry: ValueMap,
  action: ResourceChange['action'],
  before: Value | undefined,
  after: Value | undefined,
): ResourceChange {
  const address = asText(entry.address) ?? '';
  const type = interned(asText(entry.type) ?? parseAddress(address)?.type ?? '');
  return {
    address,
    module: asText(entry.module_address) ?? ((address.startsWith('module.') && parseAddress(address)?.module) || ''),
    mode: (asText(entry.mode) ?? parseAddress(address)?.mode) === 'data' ? 'data' : 'managed',
    type,
    provider: providerName(asText(entry.provider_name), type),
    action,
    before,
    after,
    // Set from the start, so that all the resources have one shape and code that reads them stays quick.
    replacePaths: undefined,
    reason: undefined,
    config: undefined,
  };
}

function actionOf({ actions }: ValueMap): Pick<ResourceChange, 'action' | 'oldObject'> {
  const areWords = Array.isArray(actions) && actions.every((word) => typeof word === 'string');
  return (areWords && ACTIONS.get(actions.length === 1 ? actions[0]! : actions.join())) || { action: 'unknown' };
}

function sidesOf(change: ValueMap, unchanged: boolean): Pick<ResourceChange, 'before' | 'after'> {
  if (!unchanged) shareEqualMembers(change.before, change.after);
  const before = withSensitive(change.before, change.before_sensitive);
  const planned = (unchanged && before) || withUnknowns(change.after, change.after_unknown);
  const after = withSensitive(planned, change.after_sensitive);
  return { before: unchanged ? after : before, after };
}

import { isForcedByNoiseAlone, type Assessment } from '../classify/assess.ts';
import { losesData } from '../classify/holds-data.ts';
import type { ResourceChange } from '../model/change-set.ts';
import { isNoise } from '../model/classes.ts';
import type { Masker } from '../redact/masker.ts';
import { maskedAddress } from './addresses.ts';

const REASONS = new Map(
  Object.entries({
    replace_because_tainted: 'Tainted',
    replace_by_request: 'Replacement requested with -replace',
    replace_by_triggers: 'Triggered by replace_triggered_by',
    delete_because_no_resource_config: 'No longer in the configuration',
    delete_because_wrong_repetition: 'Switched between count, for_each and neither',
    delete_because_count_index: 'Index out of range for count',
    delete_because_each_key: 'Key no longer in for_each',
    delete_because_no_module: 'Its module is no longer in the configuration',
    delete_because_no_move_target: "Moved to an address that isn't in the configuration",
    delete_because_enabled_false: 'No longer enabled',
    read_because_config_unknown: "Refers to values that aren't known yet",
    read_because_dependency_pending: 'Depends on something with changes pending',
    read_because_check_nested: 'Read again for a check block',
  }),
);

/** Why Terraform takes the action, where that is something other than a changed value. */
export function reasonInBrief(
  { action, reason = '', movedFrom, importId, deposed }: ResourceChange,
  masker: Masker,
): string | undefined {
  if (action === 'no-op' && movedFrom !== undefined) return `Moved from ${maskedAddress(movedFrom, masker)}`;
  if (action === 'no-op' && importId !== undefined) return 'Imported';
  if (action === 'delete' && deposed !== undefined) return 'Left over from a replacement that failed';
  return action === 'forget' ? undefined : REASONS.get(reason);
}

function whatApplyDoes({ action, oldObject, type }: ResourceChange): string | undefined {
  if (type === 'output') return undefined;

  if (action === 'delete') return 'The apply destroys it.';
  if (action !== 'replace') return undefined;
  if (oldObject === 'kept') return 'The apply creates a new one, and forgets the old one without destroying it.';
  return oldObject
    ? 'The apply creates a new one, then destroys the old one.'
    : 'The apply destroys it, then creates a new one.';
}

/** What happens to the resource as a whole, a sentence each. */
export function notesOf({ subject, findings, verdict }: Assessment, masker: Masker): string[] {
  const { resource, origin } = subject;
  const { action, movedFrom, importId, deferred, partial } = resource;
  const reason = action === 'no-op' ? undefined : reasonInBrief(resource, masker);
  const isAvoidable = action === 'replace' && !isNoise(verdict) && isForcedByNoiseAlone(findings, subject);
  const isUnexplained = action === 'replace' && !reason && !findings.some(({ forces }) => forces);
  const notes = [
    origin === 'plan' && whatApplyDoes(resource),
    origin === 'drift' && `It was ${action === 'delete' ? 'deleted' : 'changed'} outside Terraform.`,
    reason && `${reason}.`,
    origin === 'plan' && losesData(resource) && 'It holds data, which goes with it unless there is a backup.',
    isAvoidable && 'Only noise forces the replacement. Fix that, and the real changes can be made in place.',
    isUnexplained && "The input doesn't show what forces the replacement.",
    movedFrom !== undefined && `It moves from \`${maskedAddress(movedFrom, masker)}\`.`,
    importId !== undefined && (importId ? `It is imported from \`${masker.scrub(importId)}\`.` : 'It is imported.'),
    deferred && 'Terraform leaves this change for a later plan.',
    partial && "Part of it is missing from the input or wasn't understood, so it can't be called noise.",
  ];
  return notes.filter((note) => typeof note === 'string');
}

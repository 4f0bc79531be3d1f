import type { ResourceChange } from '../../model/change-set.ts';

// The field numbers and enumerations of `planfile.proto`, version 3.

export const FORMAT_VERSION = 3;

export const PLAN = {
  version: 1,
  variables: 2,
  changes: 3,
  outputs: 4,
  targets: 5,
  excludes: 6,
  backend: 13,
  terraformVersion: 14,
  drift: 18,
  checks: 19,
  errored: 20,
  deferred: 27,
  invocations: 30,
  deferredInvocations: 31,
};
export const RESOURCE = {
  deposed: 7,
  provider: 8,
  change: 9,
  replacePaths: 11,
  reason: 12,
  address: 13,
  previousAddress: 14,
};
/** Until 1.0 a resource's address is stored in parts. */
export const ADDRESS_PART = { module: 1, mode: 2, type: 3, name: 4, key: 5, index: 6 };
export const CHANGE = { action: 1, values: 2, beforeSensitive: 3, afterSensitive: 4, importing: 5 };
export const IMPORTING = { id: 1 };
export const OUTPUT = { name: 1, change: 2, sensitive: 3 };
export const INVOCATION = { address: 1, provider: 2, settings: 4, sensitive: 5 };
export const DEFERRED = { subject: 2 };
export const VARIABLE = { name: 1, value: 2 };
export const BACKEND = { settings: 2 };
export const CHECK = { objects: 4 };
export const CHECKED_OBJECT = { address: 1, status: 2, problems: 3 };
export const VALUE = { msgpack: 1 };
export const PATH = { steps: 1 };
export const STEP = { name: 1, key: 2 };

/** Failed, and errored. */
export const BAD_CHECK_STATUSES = [2, 3];

export const ACTIONS: Record<number, Pick<ResourceChange, 'action' | 'oldObject'>> = {
  0: { action: 'no-op' },
  1: { action: 'create' },
  2: { action: 'read' },
  3: { action: 'update' },
  5: { action: 'delete' },
  6: { action: 'replace' },
  7: { action: 'replace', oldObject: 'destroyed-after' },
  8: { action: 'forget' },
  9: { action: 'replace', oldObject: 'kept' },
  10: { action: 'replace', oldObject: 'kept' },
};

export const REASONS: Record<number, string> = {
  1: 'replace_because_tainted',
  2: 'replace_by_request',
  3: 'replace_because_cannot_update',
  4: 'delete_because_no_resource_config',
  5: 'delete_because_wrong_repetition',
  6: 'delete_because_count_index',
  7: 'delete_because_each_key',
  8: 'delete_because_no_module',
  9: 'replace_by_triggers',
  10: 'read_because_config_unknown',
  11: 'read_because_dependency_pending',
  12: 'delete_because_no_move_target',
  13: 'read_because_check_nested',
  14: 'delete_because_enabled_false',
  15: 'forgot_because_lifecycle_destroy_in_state',
  16: 'forgot_because_lifecycle_destroy_in_config',
};

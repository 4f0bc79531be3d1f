import type { Path } from './path.ts';
import type { Value } from './value.ts';

/** What every reader gives, whatever the format. Values are in clear. */
export interface ChangeSet {
  source: Source;
  /** Planned changes, or the differences between two states. Unchanged resources are here too, as `no-op`. */
  resources: ResourceChange[];
  /** Changes made outside Terraform. */
  drift: ResourceChange[];
  outputs: OutputChange[];
  notices: Notice[];
  /** Exact versions by provider name (`aws`), where the input gives them. */
  providerVersions: Map<string, string>;
  /** What else the input holds, for its secrets: variables, data sources already read, provider settings. */
  surroundings: Surrounding[];
}

export interface Source {
  kind: 'plan' | 'states';
  /** For people to read: "plan JSON", "plan text", "plan file", "state files". */
  format: string;
  /** "Terraform 1.15.5", "OpenTofu" */
  tool?: string;
  states?: { before: StateLabel; after: StateLabel; orderedBy: 'user' | 'serial' };
}

export interface StateLabel {
  name: string;
  serial?: number;
}

export const ACTIONS = [
  'create',
  'update',
  'replace',
  'delete',
  'read',
  'forget',
  'invoke',
  'no-op',
  'unknown',
] as const;
export type Action = (typeof ACTIONS)[number];

export interface ResourceChange {
  /** As Terraform writes it. Empty for a fragment. Not unique: see `deposed` and `unit`. */
  address: string;
  /** The module part of the address, or empty. */
  module: string;
  mode: 'managed' | 'data';
  /** Empty for a fragment. */
  type: string;
  /** The last part of the provider's source address: `aws`, `google` (for google-beta too). Empty for a fragment. */
  provider: string;
  action: Action;
  /** Absent on the side where the object doesn't exist. */
  before: Value | undefined;
  after: Value | undefined;
  /** What forces the replacement, matched by prefix. Absent where the input doesn't say. */
  replacePaths?: Path[];
  /** Terraform's `action_reason`, such as `replace_because_tainted`. Text plans are translated to the same words. */
  reason?: string;
  /** How a replacement treats the old object, if not by destroying it first. */
  oldObject?: 'destroyed-after' | 'kept';
  deposed?: string;
  /** The Terragrunt unit. */
  unit?: string;
  movedFrom?: string;
  /** The id being imported; empty where the import goes by identity. */
  importId?: string;
  /** Only the later of two states has it as tainted. */
  tainted?: boolean;
  /** Left for a later plan. */
  deferred?: boolean;
  /** The input stops inside this resource, or some of its lines weren't understood. It can't be called noise. */
  partial?: boolean;
  /** A text plan prints some of its blocks as removed and added again. */
  reprinted?: boolean;
  /** Names that the input prints as blocks, dotted from the resource down: `network_interface.access_config`. */
  blocks?: Set<string>;
  config?: Config;
}

/** What the configuration says of a resource or an output. */
export interface Config {
  /**
   * The argument written at these attribute and block names, in any of the blocks on the way. `unwritten` is certain;
   * `undetermined` is the answer below a block that the configuration doesn't list, as `dynamic` blocks leave no trace.
   */
  argument(names: readonly string[]): Provenance | 'unwritten' | 'undetermined';
  /** All that it refers to or depends on, the `depends_on` of the modules round it included. */
  dependencies(): Provenance;
}

/** Where an expression gets its value, followed through module inputs and outputs. */
export interface Provenance {
  references: Reference[];
  /** The trail ends somewhere unseen, such as a local. */
  untraced: boolean;
}

export interface Reference {
  /**
   * An absolute address, as exact as the configuration is: a resource instance, a resource (all its instances) or a
   * module (all that is in it). A module call on the way may lack its instance key too.
   */
  address: string;
  attribute?: string;
}

export interface OutputChange {
  name: string;
  unit?: string;
  action: 'create' | 'update' | 'delete';
  before: Value | undefined;
  after: Value | undefined;
  config?: Config;
}

export interface Surrounding {
  /** The resource or data source type, where `value` is one. Otherwise `value` maps names to values. */
  type?: string;
  provider?: string;
  value: Value;
}

export interface Notice {
  /** `incomplete`: changes may be missing from the report. */
  level: 'incomplete' | 'warning' | 'info';
  /** Our own words, with no value from the input in them. */
  message: string;
  /** Text from the input, which is masked before it is shown. */
  lines?: string[];
}

export function isComplete(notices: readonly Notice[]): boolean {
  return !notices.some(({ level }) => level === 'incomplete');
}

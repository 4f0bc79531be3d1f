import type { Value } from './value.ts';

/** What a provider says of its own resource types. */
export interface ProviderFacts {
  /** The provider release that they were taken from; empty for a user's schema. */
  version: string;
  type(name: string): TypeFacts | undefined;
  /** Every resource type that has facts. */
  typeNames(): string[];
  /** Of a data source, only which attributes are sensitive is known: dotted names, from the top down. */
  sensitiveData(name: string): readonly string[];
}

export interface TypeFacts {
  /** SDKv2 can't tell null from a zero value. */
  sdkV2: boolean;
  attributes: ReadonlyMap<string, AttributeFacts>;
}

export interface AttributeFacts {
  shape: 'string' | 'number' | 'bool' | 'list' | 'set' | 'map' | 'object' | 'dynamic';
  /** Written as a block, not with `=`. */
  block: boolean;
  /** The configuration may set it. */
  configurable: boolean;
  required: boolean;
  /** The provider fills it in where the configuration doesn't. */
  computed: boolean;
  sensitive: boolean;
  /** Whether a change forces replacement. For a block: whether adding or removing one does. */
  replace: 'yes' | 'no' | 'conditional' | 'unknown';
  /** For `conditional`: the edits that were seen to force replacement. Empty where the condition isn't known. */
  replaceWhen: readonly Edit[];
  /** The provider's own default. Server-side defaults don't show here. */
  default?: Value;
  /** Respellings that the provider plans as no change. */
  equal: readonly Spelling[];
  /** Of a block, an object, or the objects in a collection. */
  attributes?: ReadonlyMap<string, AttributeFacts>;
}

export type Edit = 'set' | 'unset' | 'changed' | 'grows' | 'shrinks';

export type Spelling = 'case' | 'json' | 'trailing-dot' | 'trailing-slash' | 'whitespace' | 'self-link' | 'order';

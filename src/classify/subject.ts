import type { Place } from '../diff/place.ts';
import type { KnownIssue } from '../knowledge/known-issue.ts';
import type { ResourceChange } from '../model/change-set.ts';
import type { TypeFacts } from '../model/facts.ts';
import type { Rule } from './rule.ts';

/** In a plan, the after side is what the configuration asks for. In drift and states it is what the cloud reports. */
export type Origin = 'plan' | 'drift' | 'states';

/** What is known of a resource type. */
export interface TypeKnowledge {
  provider: string;
  providerVersion: string | undefined;
  facts: TypeFacts | undefined;
  /** The top of its places. */
  root: Place;
  rules: readonly Rule[];
  issues: readonly KnownIssue[];
}

/** A resource being classified, and all that is known of it. */
export interface Subject extends TypeKnowledge {
  resource: ResourceChange;
  origin: Origin;
  /** The resources beside it, by type. */
  neighbours: ReadonlyMap<string, readonly ResourceChange[]>;
  /** Something else in the input changes, or may. */
  hasCompany: boolean;
}

import type { KnownIssue } from '../knowledge/known-issue.ts';
import type { ResourceChange } from '../model/change-set.ts';
import type { TypeFacts } from '../model/facts.ts';
import type { Rule } from './rule.ts';

/** In a plan, the after side is what the configuration asks for. In drift and states it is what the cloud reports. */
export type Origin = 'plan' | 'drift' | 'states';

/** A resource being classified, and all that is known of it. */
export interface Subject {
  resource: ResourceChange;
  origin: Origin;
  facts: TypeFacts | undefined;
  providerVersion: string | undefined;
  /** The rules and known issues for its type. */
  rules: readonly Rule[];
  issues: readonly KnownIssue[];
  /** The resources beside it, by type. */
  neighbours: ReadonlyMap<string, readonly ResourceChange[]>;
  /** Something else in the input changes, or may. */
  hasCompany: boolean;
}

import type { Edit } from '../../../src/model/facts.ts';
import type { DataMap } from '../probe/data.ts';
import type { Samples } from '../probe/guesses.ts';

/** Help for a type whose checks the probe can't satisfy by itself. */
export interface Seed {
  /** Settings to start from; what else is required is added. */
  config?: DataMap;
  /** Other starting settings, under which the top level is probed again. */
  variants?: DataMap[];
  /** Values to try, by dotted path. */
  samples?: Record<string, Samples>;
  /** Computed values that planning reads from the state. */
  state?: DataMap;
  /**
   * Where the provider's source replaces under a condition that the probe doesn't meet: by dotted path, the edits that
   * force replacement, or none if the condition is of another kind.
   */
  conditional?: Record<string, Edit[]>;
}

/** By resource type. `*` holds for all of a provider's types. */
export type Seeds = Record<string, Seed>;

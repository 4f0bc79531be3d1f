import type { Scorecard } from './targets.ts';

/** What every part of the benchmark is given. */
export interface Bench {
  /** The build, with `app` and `cli` in it. */
  dist: string;
  runs: number;
  scorecard: Scorecard;
}

import type { Assessment } from '../assess.ts';

/** Something that looks like a mistake in the configuration, and the moves that would undo it. */
export interface Accident {
  kind: 'rename' | 'index-shift';
  involved: Assessment[];
  moves: { from: string; to: string }[];
  /** For an index shift: the attribute whose value names each instance. */
  keyedBy?: string;
}

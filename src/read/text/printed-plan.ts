import type { OutputChange, ResourceChange } from '../../model/change-set.ts';
import type { Landmark } from './landmarks.ts';
import type { Totals } from './totals.ts';

/** One printing of one plan. A log may hold several. */
export interface PrintedPlan {
  unit: string | undefined;
  resources: ResourceChange[];
  drift: ResourceChange[];
  outputs: OutputChange[];
  landmarks: Set<Landmark>;
  totals?: Totals;
  outputsDamaged?: boolean;
  /** The lines of its resources and outputs, and those of its drift, to know them again by. */
  changeLines: (readonly string[])[];
  driftLines: (readonly string[])[];
}

export function emptyPlan(unit: string | undefined): PrintedPlan {
  return { unit, resources: [], drift: [], outputs: [], landmarks: new Set(), changeLines: [], driftLines: [] };
}

/** Whether the plan's last line has been seen. */
export function isFinished({ totals, landmarks }: PrintedPlan): boolean {
  return totals !== undefined || landmarks.has('end') || landmarks.has('failed');
}

export function listsChanges({ changeLines, driftLines }: PrintedPlan): boolean {
  return changeLines.length + driftLines.length > 0;
}

/** Whether this sentence can't belong to the plan any more, and so starts another. */
export function startsAnother(plan: PrintedPlan, landmark: Landmark): boolean {
  // A plan that changes only outputs has no earlier line to begin with.
  if (landmark === 'outputs') return plan.landmarks.has('outputs') || plan.landmarks.has('end');
  if (landmark === 'end' || landmark === 'partial' || landmark === 'targeted') return false;
  return isFinished(plan) || plan.resources.length > 0;
}

import { isNoise } from '../model/classes.ts';
import { plural } from '../model/counts.ts';
import type { Row, Summary } from '../model/report.ts';
import { destroys } from '../render/outline.ts';
import { rowName } from '../render/wording.ts';

export const GATES = ['real', 'destroy', 'alert'] as const;
export type Gate = (typeof GATES)[number];

const TRIPS: Record<Gate, (row: Row) => boolean> = {
  real: (row) => !isHarmless(row),
  destroy: destroys,
  alert: (row) => row.alerts.length > 0,
};

/** Why the gates trip, or undefined if they pass. */
export function tripReason({ complete, rows }: Summary, gates: readonly Gate[]): string | undefined {
  // Drift and a state pair's data sources are nothing that an apply would do.
  const counted = rows.filter((row) => row.section === 'resources' || row.section === 'outputs');
  for (const gate of gates) {
    if (!complete) return `--fail-on ${gate}: the input is incomplete, so changes may be missing.`;
    const [first, ...others] = counted.filter(TRIPS[gate]);
    if (first)
      return `--fail-on ${gate} tripped by ${rowName(first)}${others.length > 0 ? ` and ${plural(others.length, 'other')}` : ''}.`;
  }
  return undefined;
}

/** In-place noise, a read or an output that follows from it, or a pure move. */
function isHarmless({ action, alerts, verdict, imported }: Row): boolean {
  if (alerts.length > 0 || imported) return false;
  if (verdict === undefined) return action === 'no-op';
  return isNoise(verdict) && (action === 'update' || action === 'read' || action === 'no-op');
}

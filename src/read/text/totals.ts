import type { ResourceChange } from '../../model/change-set.ts';

/** The counts of a `Plan:` line. */
export interface Totals {
  add: number;
  change: number;
  destroy: number;
  import: number;
}

const FOOTER = /^\W{0,3}Plan:\W{0,3} (?:(\d+) to import, )?(\d+) to add, (\d+) to change, (\d+) to destroy/;

export function parseTotals(text: string): Totals | undefined {
  const match = FOOTER.exec(text);
  if (!match) return undefined;
  const [, imported = 0, add, change, destroy] = match;
  return { add: Number(add), change: Number(change), destroy: Number(destroy), import: Number(imported) };
}

/** Counts as Terraform does: a replacement is an add and a destroy, and reads, moves and forgets are nothing. */
export function countChanges(resources: readonly ResourceChange[]): Totals {
  const totals = { add: 0, change: 0, destroy: 0, import: 0 };
  for (const { action, oldObject, importId, deferred } of resources) {
    if (deferred) continue;
    if (action === 'create' || action === 'replace') totals.add++;
    if (action === 'update') totals.change++;
    if (action === 'delete' || (action === 'replace' && oldObject !== 'kept')) totals.destroy++;
    if (importId !== undefined) totals.import++;
  }
  return totals;
}

export function describeTotals({ add, change, destroy, import: imported }: Totals): string {
  return `${imported ? `${imported} to import, ` : ''}${add} to add, ${change} to change, ${destroy} to destroy`;
}

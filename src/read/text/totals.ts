import type { ResourceChange } from '../../model/change-set.ts';

/** The counts of a `Plan:` line. */
export interface Totals {
  add: number;
  change: number;
  destroy: number;
  import: number;
  /** Only some releases state these two, and bots that quote the line leave them out. */
  forget: number;
  invoke: number;
}

const FOOTER =
  /^\W{0,3}Plan:\W{0,3} (?:(\d+) to import, )?(\d+) to add, (\d+) to change, (\d+) to destroy(?:, (\d+) to forget)?(?:\. Actions: (\d+) to invoke)?/;

export function parseTotals(text: string): Totals | undefined {
  const counts = FOOTER.exec(text)?.map((digits) => Number(digits ?? 0));
  if (!counts) return undefined;
  const [, imported = 0, add = 0, change = 0, destroy = 0, forget = 0, invoke = 0] = counts;
  return { add, change, destroy, import: imported, forget, invoke };
}

/** Counts as Terraform does: a replacement is an add and a destroy, and reads and moves are nothing. */
export function countChanges(resources: readonly ResourceChange[]): Totals {
  const totals = { add: 0, change: 0, destroy: 0, import: 0, forget: 0, invoke: 0 };
  for (const { action, oldObject, importId, deferred } of resources) {
    if (deferred) continue;
    if (action === 'create' || action === 'replace') totals.add++;
    if (action === 'update') totals.change++;
    if (action === 'delete' || (action === 'replace' && oldObject !== 'kept')) totals.destroy++;
    if (action === 'forget' || oldObject === 'kept') totals.forget++;
    if (action === 'invoke') totals.invoke++;
    if (importId !== undefined) totals.import++;
  }
  return totals;
}

/** The counts that every release states. */
export function describeTotals({ add, change, destroy, import: imported }: Totals): string {
  return `${imported ? `${imported} to import, ` : ''}${add} to add, ${change} to change, ${destroy} to destroy`;
}

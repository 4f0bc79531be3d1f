import { listsChanges, type PrintedPlan } from './printed-plan.ts';
import { countChanges, describeTotals } from './totals.ts';

/** Logs repeat themselves: `apply` prints the plan again, and a bot quotes its `Plan:` line above or below it. */
export function withoutRepeats(plans: PrintedPlan[]): PrintedPlan[] {
  if (plans.length < 2) return plans;
  const distinct = new Map<string, PrintedPlan>();
  for (const plan of plans) {
    const key = `${plan.unit}\n${identityOf(plan)}`;
    const first = distinct.get(key);
    if (first) merge(first, plan);
    else distinct.set(key, plan);
  }
  return withoutQuotedTotals([...distinct.values()]);
}

/** The same for two printings that differ only in indentation. */
export function fingerprint(lines: readonly string[]): string {
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}

function identityOf({ changeLines, driftLines, totals }: PrintedPlan): string {
  const lines = changeLines.length > 0 ? changeLines : driftLines;
  return fingerprint(lines.flat()) || (totals ? describeTotals(totals) : '');
}

function withoutQuotedTotals(plans: PrintedPlan[]): PrintedPlan[] {
  const listed = new Map<string, PrintedPlan>();
  for (const plan of plans)
    if (plan.resources.length > 0) listed.set(describeTotals(plan.totals ?? countChanges(plan.resources)), plan);
  const kept: PrintedPlan[] = [];
  for (const plan of plans) {
    const quoted = plan.totals && !listsChanges(plan) && listed.get(describeTotals(plan.totals));
    if (quoted) merge(quoted, plan);
    else kept.push(plan);
  }
  return kept;
}

function merge(first: PrintedPlan, repeat: PrintedPlan): void {
  first.totals ??= repeat.totals;
  for (const landmark of repeat.landmarks) first.landmarks.add(landmark);
  if (repeat.drift.length === 0) return;
  const known = new Set(first.driftLines.map(fingerprint));
  for (const [index, change] of repeat.drift.entries()) {
    const lines = repeat.driftLines[index] ?? [];
    if (known.has(fingerprint(lines))) continue;
    first.drift.push(change);
    first.driftLines.push(lines);
  }
}

import type { PrintedPlan } from './scan.ts';
import { countChanges, describeTotals } from './totals.ts';

/** Logs repeat themselves: `apply` prints the plan again, and a bot quotes its `Plan:` line above or below it. */
export function withoutRepeats(plans: PrintedPlan[]): PrintedPlan[] {
  if (plans.length < 2) return plans;
  const distinct = new Map<string, PrintedPlan>();
  for (const plan of plans) {
    const key = `${plan.unit}\n${plan.printed.length > 0 ? fingerprint(plan.printed.flat()) : summaryOf(plan)}`;
    const first = distinct.get(key);
    if (!first) distinct.set(key, plan);
    else {
      first.totals ??= plan.totals;
      for (const landmark of plan.landmarks) first.landmarks.add(landmark);
    }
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

function withoutQuotedTotals(plans: PrintedPlan[]): PrintedPlan[] {
  const listed = new Map<string, PrintedPlan>();
  for (const plan of plans)
    if (plan.resources.length > 0) listed.set(describeTotals(plan.totals ?? countChanges(plan.resources)), plan);
  return plans.filter((plan) => {
    const quoted = plan.totals && plan.printed.length === 0 && listed.get(describeTotals(plan.totals));
    if (!quoted) return true;
    quoted.totals ??= plan.totals;
    for (const landmark of plan.landmarks) quoted.landmarks.add(landmark);
    return false;
  });
}

function summaryOf({ totals, landmarks }: PrintedPlan): string {
  return totals ? describeTotals(totals) : [...landmarks].join();
}

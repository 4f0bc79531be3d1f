import type { ChangeSet } from '../../model/change-set.ts';

/** Terragrunt's JSON names no units, so those that a log doesn't name are numbered. */
export function joinUnits(units: readonly { plan: ChangeSet; unit?: string }[]): ChangeSet {
  const plans = units.map(({ plan, unit }, index) => {
    const name = unit ?? (units.length > 1 ? `unit ${index + 1}` : undefined);
    return name === undefined ? plan : inUnit(plan, name);
  });
  if (plans.length === 1) return plans[0]!;
  return {
    source: plans[0]?.source ?? { kind: 'plan', format: 'plan JSON' },
    resources: plans.flatMap(({ resources }) => resources),
    drift: plans.flatMap(({ drift }) => drift),
    outputs: plans.flatMap(({ outputs }) => outputs),
    notices: plans.flatMap(({ notices }) => notices),
    providerVersions: new Map(),
    surroundings: plans.flatMap(({ surroundings }) => surroundings),
  };
}

function inUnit(plan: ChangeSet, unit: string): ChangeSet {
  for (const change of [...plan.resources, ...plan.drift, ...plan.outputs]) change.unit = unit;
  for (const notice of plan.notices) notice.lines = [`In ${unit}`, ...(notice.lines ?? [])];
  return plan;
}

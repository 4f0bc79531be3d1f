import type { ChangeSet, Notice } from '../../model/change-set.ts';
import { diagnosticNotices, incomplete, isWhole, planNotices, resourceNotices } from './notices.ts';
import { repairPaste } from './paste.ts';
import { isFinished, listsChanges, type PrintedPlan } from './printed-plan.ts';
import { fingerprint, withoutRepeats } from './repeats.ts';
import { scanLog, type Fragment, type Scan } from './scan.ts';
import { terragruntNotices } from './terragrunt.ts';
import { unwrapLog } from './unwrap.ts';
import { providerVersionsInLog } from './versions.ts';

/** Reads the text that `terraform plan` prints, with whatever surrounds it. Undefined if the text holds no plan. */
export function readPlanText(text: string): ChangeSet | undefined {
  const scans = unwrapLog(repairPaste(text)).map(scanLog);
  const plans = withoutRepeats(scans.flatMap((scan) => scan.plans)).filter(isPlan);
  const found = distinct(scans.flatMap((scan) => scan.fragments));
  if (plans.length + found.length === 0) return undefined;

  // Beside a whole plan, a fragment is somebody's quotation.
  const quoted =
    plans.some((plan) => plan.resources.length > 0) && plans.every(isWhole) && !found.some((one) => one.insidePlan);
  const fragments = quoted ? [] : found;
  const resources = [...fragments.map(({ change }) => change), ...plans.flatMap((plan) => plan.resources)];
  const drift = plans.flatMap((plan) => plan.drift);
  const unread = [...fragments, ...scans].flatMap((part) => part.unread);
  const surrounding = scans.flatMap((scan) => scan.surrounding);
  const log = surrounding.join('\n');
  return {
    source: { kind: 'plan', format: 'plan text', tool: toolOf(text, log) },
    resources,
    drift,
    outputs: plans.flatMap((plan) => plan.outputs),
    notices: [
      ...fragmentNotices(found, quoted),
      ...plans.flatMap(planNotices),
      ...resourceNotices([...resources, ...drift], unread),
      ...scans.flatMap((scan) => logNotices(scan, plans)),
      ...terragruntNotices(surrounding),
      ...severalPlansNotices(plans),
    ],
    providerVersions: providerVersionsInLog(log),
    surroundings: [],
  };
}

function distinct(fragments: Fragment[]): Fragment[] {
  return [...new Map(fragments.map((fragment) => [fingerprint(fragment.lines), fragment])).values()];
}

/** A warning alone is no plan. */
function isPlan(plan: PrintedPlan): boolean {
  return listsChanges(plan) || isFinished(plan) || [...plan.landmarks].some((landmark) => landmark !== 'targeted');
}

function fragmentNotices(fragments: Fragment[], quoted: boolean): Notice[] {
  if (fragments.length === 0) return [];
  if (!quoted)
    return [incomplete('This is a fragment of a plan, so the rest of the resource and of the plan is unknown.')];
  const lines = fragments.flatMap((fragment) => fragment.lines.map((line) => line.trim()));
  return [{ level: 'warning', message: 'Some lines outside the plan look like changes, and were left out.', lines }];
}

/** A run that fails before it plans leaves nothing but its refresh and its error. */
function logNotices({ unit, plans: own, surrounding, abandoned }: Scan, plans: PrintedPlan[]): Notice[] {
  const notices = diagnosticNotices(surrounding, (unit === undefined ? plans : own).length > 0);
  if (!abandoned || plans.length === 0) return notices;
  return [incomplete('A run in the log stops before it prints its plan.', unit ? [unit] : []), ...notices];
}

function severalPlansNotices(plans: PrintedPlan[]): Notice[] {
  const units = plans.filter(listsChanges).map((plan) => plan.unit);
  if (new Set(units).size === units.length) return [];
  return [
    { level: 'warning', message: `The text holds ${units.length} different plans. The changes of all are listed.` },
  ];
}

function toolOf(text: string, log: string): string {
  const [, name, version] = /^(Terraform|OpenTofu) v(\d+\.\d+\.\d+)/m.exec(log) ?? [];
  if (name) return `${name} ${version}`;
  return /OpenTofu (?:will perform|used the|has compared|planned)/.test(text) ? 'OpenTofu' : 'Terraform';
}

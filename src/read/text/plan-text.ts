import type { ChangeSet, Notice } from '../../model/change-set.ts';
import { diagnosticNotices, incomplete, isWhole, planNotices, resourceNotices } from './notices.ts';
import { fingerprint, withoutRepeats } from './repeats.ts';
import { isFinished, scanLog, type PrintedPlan, type Scan } from './scan.ts';
import { unwrapLog } from './unwrap.ts';
import { providerVersionsInLog } from './versions.ts';

const ENTITIES: Record<string, string> = { quot: '"', '#34': '"', '#39': "'", lt: '<', gt: '>', amp: '&', nbsp: ' ' };

/** Reads the text that `terraform plan` prints, with whatever surrounds it. Undefined if the text holds no plan. */
export function readPlanText(text: string): ChangeSet | undefined {
  const scans = unwrapLog(withoutHtmlTraces(text)).map(scanLog);
  const plans = withoutRepeats(scans.flatMap((scan) => scan.plans)).filter(isPlan);
  const found = [
    ...new Map(scans.flatMap((scan) => scan.fragments).map((one) => [fingerprint(one.lines), one])).values(),
  ];
  if (plans.length + found.length === 0) return undefined;

  // Beside a whole plan, a fragment is somebody's quotation.
  const quoted = plans.some((plan) => plan.resources.length > 0) && plans.every(isWhole);
  const fragments = quoted ? [] : found;
  const resources = [...fragments.map(({ change }) => change), ...plans.flatMap((plan) => plan.resources)];
  const drift = plans.flatMap((plan) => plan.drift);
  const unread = [...fragments, ...scans].flatMap((part) => part.unread);
  const log = scans.flatMap((scan) => scan.surrounding).join('\n');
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
      ...severalPlansNotices(plans),
    ],
    providerVersions: providerVersionsInLog(log),
    surroundings: [],
  };
}

/** Text copied from a web page has non-breaking spaces, and text taken from its source has entities. */
function withoutHtmlTraces(text: string): string {
  const spaced = text.replaceAll('\u00a0', ' ');
  const escaped = / -&gt; |resource &(?:quot|#34);/.test(spaced) && !spaced.includes(' -> ');
  if (!escaped) return spaced;
  return spaced.replace(
    /&(#?\w+);/g,
    (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity,
  );
}

/** A warning alone is no plan. */
function isPlan(plan: PrintedPlan): boolean {
  return plan.printed.length > 0 || isFinished(plan) || [...plan.landmarks].some((landmark) => landmark !== 'targeted');
}

function fragmentNotices(fragments: Scan['fragments'], quoted: boolean): Notice[] {
  if (fragments.length === 0) return [];
  if (!quoted)
    return [incomplete('This is a fragment of a plan, so the rest of the resource and of the plan is unknown.')];
  const lines = fragments.flatMap((fragment) => fragment.lines.map((line) => line.trim()));
  return [{ level: 'warning', message: 'Some lines outside the plan look like changes, and were left out.', lines }];
}

/** A Terragrunt unit that fails before it plans leaves nothing but its error. */
function logNotices(scan: Scan, plans: PrintedPlan[]): Notice[] {
  const planned = scan.unit === undefined ? plans.length > 0 : scan.plans.length > 0;
  return diagnosticNotices(scan.surrounding, planned);
}

function severalPlansNotices(plans: PrintedPlan[]): Notice[] {
  const units = plans.filter((plan) => plan.printed.length > 0).map((plan) => plan.unit);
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

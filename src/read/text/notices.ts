import type { Notice, ResourceChange } from '../../model/change-set.ts';
import type { Landmark } from './landmarks.ts';
import { isFinished, type PrintedPlan } from './printed-plan.ts';
import { countChanges, describeTotals } from './totals.ts';

const FAILED = 'Planning failed, so changes may be missing.';
const INCOMPLETE: Partial<Record<Landmark, string>> = {
  errored: FAILED,
  failed: FAILED,
  partial: 'This is a partial plan: some changes are left for a later one.',
  targeted: 'The plan was made with `-target`, so it leaves out changes to other resources.',
};

const ERROR = /^[\s│|]*(Error: .*)$/;
/** With `-detailed-exitcode`, CI systems report a plan that has changes as an error. */
const EXIT_CODE_FOR_CHANGES = /exit(?:ed with)? (?:code|status) 2\b/;
const FAILED_CHECK = /^[\s│|]*(Warning: (?:Check block assertion|\w+ (?:pre|post)condition) failed.*)$/;
const LOCATION = /^[\s│|]*((?:with [^\s,]+|on \S+ line \d+).*)$/;

export function incomplete(message: string, lines?: string[]): Notice {
  return lines?.length ? { level: 'incomplete', message, lines } : { level: 'incomplete', message };
}

/** Why changes may be missing from one plan. */
export function planNotices(plan: PrintedPlan): Notice[] {
  const messages = [...plan.landmarks].map((landmark) => INCOMPLETE[landmark]);
  if (plan.resources.some(({ deferred }) => deferred)) messages.push(INCOMPLETE.partial);
  if (plan.outputsDamaged) messages.push('The changes to outputs are cut off or damaged.');
  messages.push(checkTotals(plan));
  const unit = plan.unit === undefined ? undefined : [plan.unit];
  return [...new Set(messages)].flatMap((message) => (message ? incomplete(message, unit) : []));
}

/** Whether the plan's own last line shows that all its resources are there. */
export function isWhole(plan: PrintedPlan): boolean {
  return checkTotals(plan) === undefined;
}

function checkTotals(plan: PrintedPlan): string | undefined {
  if (!plan.totals) {
    const whole = isFinished(plan) && plan.resources.length === 0;
    return whole ? undefined : 'The text has no `Plan:` line, so it may be cut off. Paste the plan down to that line.';
  }
  const [stated, found] = [plan.totals, countChanges(plan.resources)];
  const disagreement = (says: string, lists: string) => `The \`Plan:\` line says ${says}, but the text lists ${lists}.`;
  if (describeTotals(stated) !== describeTotals(found))
    return disagreement(describeTotals(stated), describeTotals(found));
  const missing = (['forget', 'invoke'] as const).find((action) => stated[action] > found[action]);
  return missing && disagreement(`${stated[missing]} to ${missing}`, String(found[missing]));
}

export function resourceNotices(changes: ResourceChange[], unread: string[]): Notice[] {
  const notices: Notice[] = [];
  const addresses = (test: (change: ResourceChange) => unknown) => changes.filter(test).map(({ address }) => address);
  const unknown = addresses(({ action }) => action === 'unknown');
  const partial = addresses((change) => change.partial);
  if (unknown.length > 0) notices.push(incomplete("The plan has an action that plansift doesn't know.", unknown));
  if (partial.length > 0)
    notices.push(
      incomplete(
        'Some resources are cut off, edited or have lost indentation that their meaning depends on.',
        partial.filter(Boolean),
      ),
    );
  if (unread.length > 0) notices.push(incomplete("Some lines of the plan weren't understood.", unread));
  return notices;
}

/**
 * Errors and failed checks, by their first line and their place. The rest quotes source code and values. An error beside
 * a whole plan comes from another step, such as `apply`.
 */
export function diagnosticNotices(lines: string[], planned: boolean): Notice[] {
  const errors = new Set<string>();
  const checks = new Set<string>();
  for (const [index, line] of lines.entries()) {
    const error = ERROR.exec(line)?.[1];
    const summary = error ?? FAILED_CHECK.exec(line)?.[1];
    if (!summary || EXIT_CODE_FOR_CHANGES.test(summary)) continue;
    const place = lines.slice(index + 1, index + 3).flatMap((next) => LOCATION.exec(next)?.[1] ?? []);
    (error ? errors : checks).add([summary.trim(), ...place.slice(0, 1)].join(', ').replace(/[:,]$/, ''));
  }
  const notices: Notice[] = [];
  if (errors.size > 0)
    notices.push({ level: planned ? 'warning' : 'incomplete', message: 'The log reports errors.', lines: [...errors] });
  if (checks.size > 0) notices.push({ level: 'warning', message: 'Some checks failed.', lines: [...checks] });
  return notices;
}

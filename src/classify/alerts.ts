import type { KnownIssue } from '../knowledge/known-issue.ts';
import { isNoise, type AlertKind, type ChangeClass } from '../model/classes.ts';
import type { Alert } from '../model/report.ts';
import { mayWarn } from './issues.ts';
import type { Finding } from './judge.ts';
import type { Subject } from './subject.ts';

/** Alerts are about what an apply will do, so drift and states have none. */
export function alertsOf(
  findings: readonly Finding[],
  issuesOfAction: readonly KnownIssue[],
  verdict: ChangeClass | undefined,
  subject: Subject,
): Alert[] {
  const { action } = subject.resource;
  if (subject.origin !== 'plan') return [];
  const isNeedless = action === 'replace' && isNoise(verdict);
  if (!isNeedless && !issuesOfAction.some(raisesAlert) && !findings.some(hasAlarmingIssue)) return [];
  const messages = new Map<AlertKind, string>();
  if (isNeedless) {
    messages.set('needless-replacement', 'Terraform will destroy this resource, and only noise forces it.');
  }
  for (const issue of [...findings.flatMap(({ issues }) => issues), ...issuesOfAction]) {
    if (!mayWarn(issue, subject)) continue;
    if (action === 'update' && issue.class === 'replacement') {
      messages.set(
        'hidden-replacement',
        `Terraform plans an update in place, and the change takes a replacement. ${issue.title}.`,
      );
    }
    // What goes wrong in an update doesn't when the resource is made anew, unless the entry says so.
    if (action === 'replace' && !issue.actions) continue;
    for (const kind of issue.alerts ?? []) if (!messages.has(kind)) messages.set(kind, `${issue.title}.`);
  }
  return [...messages].map(([kind, message]) => ({ kind, message }));
}

function raisesAlert(issue: KnownIssue): boolean {
  return issue.alerts !== undefined || issue.class === 'replacement';
}

function hasAlarmingIssue({ issues }: Finding): boolean {
  return issues.some(raisesAlert);
}

import type { Notice, ResourceChange } from '../model/change-set.ts';

export const TARGETED = 'The plan is targeted, so changes to other resources are missing.';

/** What a plan says of itself, in either of its machine-readable forms. */
export interface PlanStatus {
  errored: boolean;
  /** Undefined before Terraform 1.8, and in OpenTofu. */
  complete: boolean | undefined;
  /** The addresses given to `-target` or `-exclude`, which only a plan file records. */
  targets: string[];
  failedChecks: string[];
}

export function planNotices(status: PlanStatus, resources: readonly ResourceChange[]): Notice[] {
  const notices: Notice[] = [];
  const unknown = resources.filter(({ action }) => action === 'unknown').map(({ address }) => address);
  const gap = whyIncomplete(status, resources);
  if (gap) notices.push({ level: 'incomplete', ...gap });
  if (unknown.length > 0) {
    notices.push({ level: 'incomplete', message: "The plan has actions that plansift doesn't know.", lines: unknown });
  }
  if (status.failedChecks.length > 0) {
    notices.push({ level: 'warning', message: 'Checks failed during planning.', lines: status.failedChecks });
  }
  return notices;
}

function whyIncomplete(status: PlanStatus, resources: readonly ResourceChange[]): Omit<Notice, 'level'> | undefined {
  if (status.errored)
    return { message: "Planning stopped at an error, so changes may be missing and it can't be applied." };
  if (resources.some(({ deferred }) => deferred)) return { message: 'Some changes are deferred to a later plan.' };
  if (status.targets.length > 0) {
    return { message: TARGETED, lines: status.targets };
  }
  if (status.complete !== false) return undefined;
  return { message: "The plan says that it isn't complete, as with `-target`, so changes may be missing." };
}

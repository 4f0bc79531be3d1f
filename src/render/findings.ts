import { CLASSES } from '../model/classes.ts';
import type { Change, Detail, IssueLink, Remedy } from '../model/report.ts';
import { isNegligible } from './fold.ts';

/** Changes that share an explanation, so that it is said once. */
export type LikeChanges = [Change, ...Change[]];

/** Worst first, and without the noise beside a change that matters. */
export function weightyChanges(changes: readonly Change[]): Change[] {
  const weighty = changes.filter((change) => !isNegligible(change));
  const counted = weighty.length > 0 ? weighty : changes.filter((change) => !change.incidental);
  return worstFirst(counted);
}

export function worstFirst(changes: readonly Change[]): Change[] {
  return changes.toSorted((a, b) => CLASSES.indexOf(a.class) - CLASSES.indexOf(b.class));
}

export function findings(changes: readonly Change[]): LikeChanges[] {
  const byExplanation = new Map<string, LikeChanges>();
  for (const change of changes) {
    const key = JSON.stringify([change.class, change.incidental, change.explanation, change.assumption, change.hint]);
    const finding = byExplanation.get(key);
    if (finding) finding.push(change);
    else byExplanation.set(key, [change]);
  }
  return [...byExplanation.values()];
}

/** Why a change has its class, as prose. A plain real change needs no defence. */
export function reasons(change: Change): string[] {
  const speaksForItself = change.basis.kind === 'plan' && (change.class === 'real' || change.forcesReplacement);
  return [speaksForItself ? undefined : change.explanation, ...caveats(change)].filter((text) => text !== undefined);
}

export function caveats({ assumption, hint }: Change): string[] {
  return [assumption && `Assumption: ${assumption}`, hint].filter((text) => text !== undefined);
}

export function allIssues({ issues, changes }: Detail): IssueLink[] {
  return distinct([...issues, ...changes.flatMap((change) => change.issues)], (issue) => issue.url);
}

export function allRemedies({ remedies, changes }: Detail): Remedy[] {
  return distinct([...remedies, ...changes.flatMap((change) => change.remedies)], (remedy) => JSON.stringify(remedy));
}

function distinct<T>(items: T[], key: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [key(item), item])).values()];
}

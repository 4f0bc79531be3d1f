import { diff } from '../diff/diff.ts';
import { hiddenParts } from '../diff/likeness.ts';
import { differences, rootNode, type DiffNode } from '../diff/node.ts';
import type { KnownIssue } from '../knowledge/known-issue.ts';
import type { Action } from '../model/change-set.ts';
import { isNoise, worse, type ChangeClass } from '../model/classes.ts';
import { equal } from '../model/equal.ts';
import type { Alert } from '../model/report.ts';
import { holdsSensitive } from '../model/value.ts';
import { alertsOf } from './alerts.ts';
import { liesOn } from './forcing.ts';
import { SubjectGuide } from './guide.ts';
import { issuesOfAction, unconfigured } from './issues.ts';
import { findingOn, judge, type Finding } from './judge.ts';
import { issueReason, REASONS, type Reason } from './reasons.ts';
import { setAside } from './set-aside.ts';
import type { Subject } from './subject.ts';

/** One resource, classed. */
export interface Assessment {
  subject: Subject;
  tree: DiffNode;
  findings: Finding[];
  /** Absent where nothing happens to the object itself. */
  verdict: ChangeClass | undefined;
  alerts: Alert[];
  /** About the action itself. */
  issues: readonly KnownIssue[];
}

const WHOLE_RESOURCE = new Map<Action, Reason>([
  ['create', REASONS.create],
  ['delete', REASONS.delete],
  ['read', REASONS.read],
  ['forget', REASONS.forget],
  ['invoke', REASONS.invoke],
  ['unknown', REASONS.unrecognised],
]);

export function assess(subject: Subject): Assessment {
  try {
    return examine(subject);
  } catch {
    const tree = rootNode(subject.root, undefined, undefined);
    const verdict = subject.resource.action === 'replace' ? 'replacement' : 'real';
    return { subject, tree, findings: [findingOn(tree, verdict, REASONS.unanalysed)], verdict, alerts: [], issues: [] };
  }
}

function examine(subject: Subject): Assessment {
  const { action, before, after } = subject.resource;
  const { root } = subject;
  const whole = WHOLE_RESOURCE.get(action);
  const isCompared = !whole && action !== 'no-op';
  const tree = isCompared ? diff(root, before, after, new SubjectGuide(subject)) : rootNode(root, before, after);

  const findings = whole ? [findingOn(tree, 'real', whole)] : differences(tree).map((node) => judge(node, subject));
  for (const { node, issue } of whole ? [] : unconfigured(tree, subject)) {
    tree.children = [...(tree.children ?? []), node];
    findings.push(findingOn(node, 'real', issueReason(issue, false), [issue]));
  }
  setAside(findings, subject);
  if (action === 'replace') clearBystanders(findings);
  if (action === 'update' && findings.length === 0 && subject.origin !== 'states') {
    findings.push(findingWithNoDifference(tree, subject));
  }

  if (subject.resource.tainted) findings.push(findingOn(tree, 'replacement', REASONS.tainted));

  const verdict = verdictOf(findings, subject);
  const issues = issuesOfAction(tree, subject);
  return { subject, tree, findings, verdict, alerts: alertsOf(findings, issues, verdict, subject), issues };
}

/** A plan blames a whole document. Where a real change in it forces the replacement, the noise beside it doesn't. */
function clearBystanders(findings: readonly Finding[]): void {
  const blamed = new Set<DiffNode | undefined>();
  for (const finding of findings) if (finding.forces && !isNoise(finding.class)) blamed.add(finding.node.document);
  for (const finding of findings)
    if (isNoise(finding.class) && finding.node.document && blamed.has(finding.node.document)) finding.forces = false;
}

/** Terraform plans an update of equal values only where their sensitive marks differ from those that the state records. */
function findingWithNoDifference(tree: DiffNode, { resource }: Subject): Finding {
  if (resource.reprinted) return findingOn(tree, 'cosmetic', REASONS.reprinted);
  const { before, after, partial } = resource;
  const isRemarked = !partial && equal(before, after) && holdsSensitive(after) && hiddenParts(after).length === 0;
  return isRemarked ? findingOn(tree, 'cosmetic', REASONS.remarked) : findingOn(tree, 'real', REASONS.invisible);
}

function verdictOf(findings: readonly Finding[], subject: Subject): ChangeClass | undefined {
  const { action, partial } = subject.resource;
  let verdict: ChangeClass | undefined;
  for (const finding of findings) if (!finding.incidental) verdict = worse(verdict, finding.class);
  if (action === 'replace' && (partial || !isForcedByNoiseAlone(findings, subject))) return 'replacement';
  return partial ? worse(verdict, 'real') : verdict;
}

/** Each thing that forces the replacement is accounted for, and is noise. */
export function isForcedByNoiseAlone(findings: readonly Finding[], { resource }: Subject): boolean {
  const { reason, replacePaths } = resource;
  if (reason !== undefined && reason !== 'replace_because_cannot_update') return false;
  const forcing = findings.filter(({ forces }) => forces);
  if (!replacePaths?.length || !forcing.every((finding) => isNoise(finding.class))) return false;
  return replacePaths.every((path) => forcing.some(({ node }) => liesOn(path, node)));
}

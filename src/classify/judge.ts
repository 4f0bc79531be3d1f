import type { DiffNode } from '../diff/node.ts';
import type { KnownIssue } from '../knowledge/known-issue.ts';
import { isNoise, type ChangeClass } from '../model/classes.ts';
import type { Path } from '../model/path.ts';
import { NotShown, Unknown } from '../model/value.ts';
import { forcesByFacts, isNamed, liesOn } from './forcing.ts';
import { followsFromReplacement } from './incidental.ts';
import { affectsVerdict, issuesAt, mayWarn } from './issues.ts';
import { provingRule } from './proof.ts';
import { issueReason, REASONS, ruleReason, type Reason } from './reasons.ts';
import type { Rule } from './rule.ts';
import type { Subject } from './subject.ts';

/** One difference, classed. */
export interface Finding {
  node: DiffNode;
  class: ChangeClass;
  reason: Reason;
  incidental: boolean;
  /** Terraform replaces the resource for it, or would. */
  forces: boolean;
  rule: Rule | undefined;
  /** The entries that match and can affect the verdict, whether or not they did. See {@link citedIssues}. */
  issues: readonly KnownIssue[];
  /** Whether some rule shows it to be noise, though an entry may outrank that. Absent where neither was asked. */
  isProven: boolean | undefined;
}

export function findingOn(node: DiffNode, changeClass: ChangeClass, reason: Reason, issues = NO_ISSUES): Finding {
  return {
    node,
    class: changeClass,
    reason,
    incidental: false,
    forces: false,
    rule: undefined,
    issues,
    isProven: undefined,
  };
}

const NO_ISSUES: readonly KnownIssue[] = [];

export function judge(node: DiffNode, subject: Subject): Finding {
  const aside =
    subject.resource.action === 'replace' && !isBlamed(node, subject)
      ? followsFromReplacement(node, subject)
      : undefined;
  if (aside) {
    const finding = findingOn(node, 'server-default', aside);
    finding.incidental = true;
    return finding;
  }

  const rule = provingRule(node, subject);
  const issues = issuesAt(node, subject, rule !== undefined, affectsVerdict);
  const forces = forcesReplacement(node, subject);
  const finding = rule
    ? findingOn(node, rule.class, ruleReason(rule), issues)
    : findingOn(node, forces ? 'replacement' : 'real', forces ? forcedReason(subject) : plainReason(node), issues);
  finding.forces = forces;
  finding.rule = rule;
  finding.isProven = rule !== undefined;
  if (issues.length > 0) weighIssues(finding, subject);
  return finding;
}

/** Every entry that is about a finding. */
export function citedIssues({ node, issues, isProven }: Finding, subject: Subject): readonly KnownIssue[] {
  return isProven === undefined ? issues : issuesAt(node, subject, isProven);
}

/** A known issue outranks a rule, unless both find the same kind of noise: the rule needs no assumption. */
function weighIssues(finding: Finding, subject: Subject): void {
  const { issues, forces, rule } = finding;
  const decide = (changeClass: ChangeClass, issue: KnownIssue) => {
    finding.class = changeClass;
    finding.reason = issueReason(issue, subject.resource.type === '');
    finding.rule = undefined;
  };

  const warning = issues.find((issue) => issue.class === 'replacement' && mayWarn(issue, subject));
  if (warning) return decide('replacement', warning);
  const veto = issues.find((issue) => issue.class === 'real');
  if (veto) return decide(forces ? 'replacement' : 'real', veto);

  // A team's rule can't fold a replacement or an alert.
  const isGuarded = forces || issues.some((issue) => issue.alerts);
  const excuse = issues.find((issue) => isNoise(issue.class) && !(issue.byTeam && (isGuarded || rule)));
  if (excuse?.class && excuse.class !== rule?.class) return decide(excuse.class, excuse);

  const alarm = finding.class === 'real' && issues.find((issue) => issue.alerts && mayWarn(issue, subject));
  if (alarm) decide('real', alarm);
}

function forcedReason({ origin }: Subject): Reason {
  return origin === 'plan' ? REASONS.forced : REASONS.forcedByFacts;
}

function plainReason({ after }: DiffNode): Reason {
  return after instanceof Unknown ? REASONS.unknown : after instanceof NotShown ? REASONS.withheld : REASONS.real;
}

/** What the plan says outranks a fact, which may come from another version. */
function forcesReplacement(node: DiffNode, { resource, origin }: Subject): boolean {
  if (node.difference === 'mark') return false;
  if (origin !== 'plan') return forcesByFacts(node);
  if (resource.action !== 'replace') return false;
  return resource.replacePaths ? liesOnAny(resource.replacePaths, node) : forcesByFacts(node);
}

/** A block that forces replacement may hold values that only follow from it. The value that the plan names doesn't. */
function isBlamed(node: DiffNode, { resource }: Subject): boolean {
  const paths = resource.replacePaths;
  if (!paths) return node.facts?.computed === false && node.after instanceof Unknown && forcesByFacts(node);
  if (!liesOnAny(paths, node)) return false;
  const isInsideBlock =
    node.role === 'attribute' && node.names.length > 1 && !paths.some((path) => isNamed(path, node));
  return !isInsideBlock || (node.after instanceof Unknown && node.facts?.computed !== true);
}

function liesOnAny(paths: readonly Path[], node: DiffNode): boolean {
  for (const path of paths) if (liesOn(path, node)) return true;
  return false;
}

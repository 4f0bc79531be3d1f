import type { DiffNode } from '../diff/node.ts';
import type { KnownIssue } from '../knowledge/known-issue.ts';
import { isNoise, type ChangeClass } from '../model/classes.ts';
import { NotShown, Unknown } from '../model/value.ts';
import { forcesByFacts, isNamed, liesOn } from './forcing.ts';
import { followsFromReplacement } from './incidental.ts';
import { issuesAt, mayWarn } from './issues.ts';
import { issueReason, REASONS, ruleReason, type Reason } from './reasons.ts';
import { proves, type Rule } from './rule.ts';
import type { Subject } from './subject.ts';

/** One difference, classed. */
export interface Finding {
  node: DiffNode;
  class: ChangeClass;
  reason: Reason;
  incidental: boolean;
  /** Terraform replaces the resource for it, or would. */
  forces: boolean;
  rule?: Rule | undefined;
  /** Every entry that matches, whether or not it decided the class. */
  issues: KnownIssue[];
}

export function judge(node: DiffNode, subject: Subject): Finding {
  const { resource } = subject;
  const aside =
    resource.action === 'replace' && !isBlamed(node, subject) ? followsFromReplacement(node, subject) : undefined;
  if (aside) return { node, class: 'server-default', reason: aside, incidental: true, forces: false, issues: [] };

  const rule = subject.rules.find((candidate) => proves(candidate, node, subject));
  const issues = issuesAt(node, subject, rule !== undefined);
  const forces = forcesReplacement(node, subject);
  const finding = (changeClass: ChangeClass, reason: Reason, by?: Rule): Finding => {
    return { node, class: changeClass, reason, incidental: false, forces, rule: by, issues };
  };
  const because = (issue: KnownIssue) => issueReason(issue, resource.type === '');

  const warning = issues.find((issue) => issue.class === 'replacement' && mayWarn(issue, subject));
  if (warning) return finding('replacement', because(warning));
  const veto = issues.find((issue) => issue.class === 'real');
  if (veto) return finding(forces ? 'replacement' : 'real', because(veto));

  // A team's rule can't fold a replacement or an alert.
  const isGuarded = forces || issues.some((issue) => issue.alerts);
  const excuse = issues.find((issue) => isNoise(issue.class) && !(issue.byTeam && (isGuarded || rule)));
  // An entry knows better which kind of noise this is, and a rule needs no assumption.
  if (rule && (excuse?.class ?? rule.class) === rule.class) return finding(rule.class, ruleReason(rule), rule);
  if (excuse?.class) return finding(excuse.class, because(excuse));

  if (forces) return finding('replacement', subject.origin === 'plan' ? REASONS.forced : REASONS.forcedByFacts);
  const alarm = issues.find((issue) => issue.alerts && mayWarn(issue, subject));
  return finding('real', alarm ? because(alarm) : plainReason(node));
}

function plainReason({ after }: DiffNode): Reason {
  return after instanceof Unknown ? REASONS.unknown : after instanceof NotShown ? REASONS.withheld : REASONS.real;
}

/** What the plan says outranks a fact, which may come from another version. */
function forcesReplacement(node: DiffNode, { resource, origin }: Subject): boolean {
  if (node.difference === 'mark') return false;
  if (origin !== 'plan') return forcesByFacts(node);
  if (resource.action !== 'replace') return false;
  return resource.replacePaths?.some((path) => liesOn(path, node)) ?? forcesByFacts(node);
}

/** A block that forces replacement may hold values that only follow from it. The value that the plan names doesn't. */
function isBlamed(node: DiffNode, { resource }: Subject): boolean {
  const paths = resource.replacePaths?.filter((path) => liesOn(path, node));
  if (!paths) return node.facts?.computed === false && node.after instanceof Unknown && forcesByFacts(node);
  if (paths.length === 0) return false;
  const isInsideBlock =
    node.role === 'attribute' && node.names.length > 1 && !paths.some((path) => isNamed(path, node));
  return !isInsideBlock || (node.after instanceof Unknown && node.facts?.computed !== true);
}

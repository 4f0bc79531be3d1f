import { childNode, type DiffNode } from '../diff/node.ts';
import { perPlace } from '../diff/place.ts';
import type { Clause, KnownIssue } from '../knowledge/known-issue.ts';
import { isNoise } from '../model/classes.ts';
import { equal } from '../model/equal.ts';
import { isZero, member, Unknown, unmarked } from '../model/value.ts';
import { compareVersions } from '../model/version.ts';
import {
  crossesPath,
  holdsElsewhere,
  holdsOf,
  isAtPath,
  isSpecific,
  matchesAround,
  matchesExactly,
  patternOf,
} from './match/clause.ts';
import { fitsGlob } from './match/glob.ts';
import type { Subject, TypeKnowledge } from './subject.ts';

/** The entries that can apply to a type. A fragment has none, so it gets all that test values. */
export function issuesForType(entries: readonly KnownIssue[], type: string, version: string | undefined): KnownIssue[] {
  return entries.filter(({ types, match, introduced, fixed }) => {
    if (type ? !types.some((glob) => fitsGlob(glob, type)) : !match.every(isSpecific)) return false;
    if (version === undefined) return true;
    return (
      (!introduced || compareVersions(version, introduced) >= 0) && (!fixed || compareVersions(version, fixed) < 0)
    );
  });
}

function fitsAction({ actions }: KnownIssue, { resource, origin }: Subject): boolean {
  return !actions || ((origin === 'plan' || resource.action === 'update') && actions.includes(resource.action));
}

const NONE: readonly KnownIssue[] = [];

/** Most entries only explain, and so needn't be matched until someone asks for the explanation. */
export function affectsVerdict(issue: KnownIssue): boolean {
  return issue.class !== undefined || issue.alerts !== undefined;
}

/** `isProven`: a rule shows the difference to be noise, so an entry about any change at that place isn't about it. */
export function issuesAt(
  node: DiffNode,
  subject: Subject,
  isProven: boolean,
  isWanted?: (issue: KnownIssue) => boolean,
): readonly KnownIssue[] {
  let found = NONE;
  for (const { issue, clauses } of watchersOf(node.place, subject)) {
    if (isWanted?.(issue) === false || !fitsAction(issue, subject)) continue;
    const matches = isNoise(issue.class)
      ? clauses.some((clause) => matchesExactly(clause, node, subject)) && !isVetoed(issue, node, subject)
      : clauses.some((clause) => (!isProven || isSpecific(clause)) && matchesAround(clause, node, subject));
    if (matches) found = [...found, issue];
  }
  return found;
}

/** The entries that can be about a difference at a place, each with the clauses whose path fits it. */
export const watchersOf = perPlace((place, { issues }: TypeKnowledge) => {
  const watchers: { issue: KnownIssue; clauses: Clause[] }[] = [];
  for (const issue of issues) {
    const fits = isNoise(issue.class) ? isAtPath : crossesPath;
    const clauses = issue.match.filter((clause) => fits(clause, place));
    if (clauses.length > 0) watchers.push({ issue, clauses });
  }
  return watchers;
});

function isVetoed({ byTeam }: KnownIssue, node: DiffNode, { resource, origin }: Subject): boolean {
  // An entry tells of a value that a plan would remove in vain. Between two readings of the cloud, it did go.
  if (origin !== 'plan' && !byTeam) return isZero(node.after) && !isZero(node.before);
  const provenance = node.after instanceof Unknown ? resource.config?.argument(node.names) : undefined;
  return typeof provenance === 'object' && (provenance.untraced || provenance.references.length > 0);
}

/** Entries about the action itself, such as a delete that fails. */
export function issuesOfAction(root: DiffNode, subject: Subject): readonly KnownIssue[] {
  const candidates = aboutActions(root.place, subject);
  if (candidates.length === 0 || subject.origin !== 'plan' || subject.resource.action === 'no-op') return NONE;
  return candidates.filter(
    (issue) =>
      fitsAction(issue, subject) && issue.match.some((clause) => !clause.path && holdsOf(clause, root, subject)),
  );
}

const aboutActions = perPlace((_, { issues }: TypeKnowledge) =>
  issues.filter(({ match }) => match.some(({ path }) => !path)),
);

const aboutUnconfigured = perPlace((_, { issues }: TypeKnowledge) =>
  issues.flatMap((issue) =>
    issue.match.filter(({ change }) => change === 'unconfigured').map((clause) => ({ issue, clause })),
  ),
);

/** Arguments that left the configuration, which the provider fails to plan. */
export function unconfigured(root: DiffNode, subject: Subject): { node: DiffNode; issue: KnownIssue }[] {
  const { config, before, after } = subject.resource;
  const found: { node: DiffNode; issue: KnownIssue }[] = [];
  if (subject.origin !== 'plan' || !config) return found;
  for (const { issue, clause } of aboutUnconfigured(root.place, subject)) {
    const name = patternOf(clause).join('.');
    const value = unmarked(member(before, name));
    const isKept = !isZero(value) && equal(value, unmarked(member(after, name)));
    if (!isKept || !fitsAction(issue, subject) || config.argument([name]) !== 'unwritten') continue;
    const node = childNode(root, name, member(before, name), null);
    node.difference = 'removed';
    if (holdsElsewhere(clause, node, subject)) found.push({ node, issue });
  }
  return found;
}

/** A fixed provider may print the same diff and apply it, so a warning needs a sign that this one is affected. */
export function mayWarn(issue: KnownIssue, { providerVersion }: Subject): boolean {
  return !issue.fixed || issue.warnIfVersionUnknown === true || providerVersion !== undefined;
}

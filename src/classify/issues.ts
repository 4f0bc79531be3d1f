import { childNode, type DiffNode } from '../diff/node.ts';
import type { KnownIssue } from '../knowledge/known-issue.ts';
import { isNoise } from '../model/classes.ts';
import { cached } from '../model/collections.ts';
import { equal } from '../model/equal.ts';
import { isZero, member, Unknown, unmarked } from '../model/value.ts';
import { compareVersions } from '../model/version.ts';
import { holdsElsewhere, holdsOf, isSpecific, matchesAround, matchesExactly, patternOf } from './match/clause.ts';
import { fitsGlob } from './match/glob.ts';
import type { Subject } from './subject.ts';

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

/** `isQuiet`: the difference is noise or incidental, so an entry about any change at that place isn't about it. */
export function issuesAt(node: DiffNode, subject: Subject, isQuiet: boolean): KnownIssue[] {
  return issuesUnder(node, subject).filter((issue) => {
    if (!fitsAction(issue, subject)) return false;
    if (!isNoise(issue.class)) {
      return issue.match.some((clause) => (!isQuiet || isSpecific(clause)) && matchesAround(clause, node, subject));
    }
    return issue.match.some((clause) => matchesExactly(clause, node, subject)) && !isVetoed(issue, node, subject);
  });
}

const byAttribute = new WeakMap<readonly KnownIssue[], Map<string, KnownIssue[]>>();

/** The entries with a path that can start at a node's top-level attribute. */
export function issuesUnder({ names }: DiffNode, { issues }: Subject): KnownIssue[] {
  const attribute = names[0] ?? '';
  return cached(
    cached(byAttribute, issues, () => new Map<string, KnownIssue[]>()),
    attribute,
    () =>
      issues.filter(({ match }) => match.some((clause) => clause.path && fitsGlob(patternOf(clause)[0]!, attribute))),
  );
}

function isVetoed({ byTeam }: KnownIssue, node: DiffNode, { resource, origin }: Subject): boolean {
  // An entry tells of a value that a plan would remove in vain. Between two readings of the cloud, it did go.
  if (origin !== 'plan' && !byTeam) return isZero(node.after) && !isZero(node.before);
  const inputs = node.after instanceof Unknown ? resource.config?.argument(node.names) : undefined;
  return typeof inputs === 'object' && (inputs.untraced || inputs.references.length > 0);
}

/** Entries about the action itself, such as a delete that fails. */
export function issuesOfAction(root: DiffNode, subject: Subject): KnownIssue[] {
  if (subject.origin !== 'plan' || subject.resource.action === 'no-op') return [];
  return subject.issues.filter(
    (issue) =>
      fitsAction(issue, subject) && issue.match.some((clause) => !clause.path && holdsOf(clause, root, subject)),
  );
}

const aboutUnconfigured = new WeakMap<readonly KnownIssue[], KnownIssue[]>();

/** Arguments that left the configuration, which the provider fails to plan. */
export function unconfigured(root: DiffNode, subject: Subject): { node: DiffNode; issue: KnownIssue }[] {
  const { config, before, after } = subject.resource;
  if (subject.origin !== 'plan' || !config) return [];
  const watchful = cached(aboutUnconfigured, subject.issues, () =>
    subject.issues.filter(({ match }) => match.some(({ change }) => change === 'unconfigured')),
  );
  return watchful.flatMap((issue) =>
    issue.match.flatMap((clause) => {
      if (clause.change !== 'unconfigured' || !fitsAction(issue, subject)) return [];
      const name = patternOf(clause).join('.');
      const value = unmarked(member(before, name));
      if (isZero(value) || !equal(value, unmarked(member(after, name))) || config.argument([name]) !== 'unwritten')
        return [];
      const node: DiffNode = { ...childNode(root, name, member(before, name), null), difference: 'removed' };
      return holdsElsewhere(clause, node, subject) ? [{ node, issue }] : [];
    }),
  );
}

/** A fixed provider may print the same diff and apply it, so a warning needs a sign that this one is affected. */
export function mayWarn(issue: KnownIssue, { providerVersion }: Subject): boolean {
  return !issue.fixed || issue.warnIfVersionUnknown === true || providerVersion !== undefined;
}

import { hintFor } from '../classify/hints.ts';
import { citedIssues } from '../classify/judge.ts';
import type { Subject } from '../classify/subject.ts';
import type { DiffNode } from '../diff/node.ts';
import type { FixIndex } from '../knowledge/fixes.ts';
import { isNoise } from '../model/classes.ts';
import { MASK, type Change } from '../model/report.ts';
import { Unknown } from '../model/value.ts';
import { compareVersions } from '../model/version.ts';
import type { Masker } from '../redact/masker.ts';
import { maskedPath } from './addresses.ts';
import { gistOf } from './gist.ts';
import { linksOf, trackerSearch } from './links.ts';
import { remediesFor } from './remedies.ts';
import type { Shown } from './shown.ts';

const MAX_FIXES = 3;

export function changeOf(shown: Shown, subject: Subject, fixes: FixIndex | undefined, masker: Masker): Change {
  const { node, finding } = shown;
  const { resource, providerVersion } = subject;
  const isHidden = masker.hides(node);
  const issues = citedIssues(finding, subject);
  const change: Change = {
    path: maskedPath(node, masker),
    class: finding.class,
    gist: node.parent ? gistOf(node, masker) : finding.reason.title,
    ...finding.reason,
    issues: issues.flatMap((issue) => linksOf(issue, providerVersion)),
    relatedFixes: [],
    remedies: remediesFor(shown, issues, subject, masker),
  };
  if (isHidden || change.gist.includes(MASK) || holdsSecret(node, masker)) change.masked = true;
  if (finding.forces) change.forcesReplacement = true;
  if (finding.incidental) change.incidental = true;
  if (finding.incidental || !node.parent) return change;

  const hint =
    isNoise(finding.class) || finding.reason.basis.kind === 'issue' ? undefined : hintFor(node, subject, change.masked);
  if (hint) change.hint = hint;
  const attributes = schemaNames(node);
  const related = fixes?.find(resource.type, attributes) ?? [];
  change.relatedFixes = related
    .filter(({ version }) => !providerVersion || compareVersions(providerVersion, version) < 0)
    .slice(0, MAX_FIXES);
  // A plain edit needs no explaining.
  const isPuzzling =
    change.hint !== undefined || finding.forces || node.after instanceof Unknown || isNoise(finding.class);
  const search =
    isPuzzling &&
    change.issues.length === 0 &&
    trackerSearch(resource.provider, resource.type, attributes.at(-1) ?? '');
  if (search) change.trackerSearch = search;
  return change;
}

function holdsSecret({ before, after }: DiffNode, masker: Masker): boolean {
  return [before, after].some((side) => typeof side === 'string' && masker.scrub(side) !== side);
}

/** The names on the way to a node that the provider chose, and not the user. */
function schemaNames(node: DiffNode): readonly string[] {
  return node.place.isSchemaValue || !node.parent ? node.names : schemaNames(node.parent);
}

import type { KnownIssue } from '../knowledge/known-issue.ts';
import { repositoryOf } from '../knowledge/repositories.ts';
import { memoized } from '../model/collections.ts';
import type { IssueLink } from '../model/report.ts';

/** A search of the provider's issues. It holds the type and the attribute, and no value. */
export function trackerSearch(provider: string, type: string, attribute: string): string | undefined {
  const repository = repositoryOf(provider);
  return repository && `${repository}/issues?${queryFor(`${type} ${attribute}`)}`;
}

const queryFor = memoized((words: string) => new URLSearchParams({ q: `is:issue ${words}` }).toString());

/** None for a team's rule that names no thread. */
export function linksOf(issue: KnownIssue, providerVersion: string | undefined): IssueLink[] {
  const { id, title, explanation, url, alsoReported = [] } = issue;
  const versions = versionNote(issue, providerVersion);
  return url
    ? [{ id, url, title, explanation, ...(versions && { versions }), ...(alsoReported.length > 0 && { alsoReported }) }]
    : [];
}

function versionNote({ introduced, fixed }: KnownIssue, version: string | undefined): string | undefined {
  const range = [introduced && `Since ${introduced}`, fixed && `${introduced ? 'fixed' : 'Fixed'} in ${fixed}`]
    .filter(Boolean)
    .join(', ');
  if (!range) return undefined;
  return version
    ? `${range}; you have ${version}.`
    : `${range}. Whether it applies depends on your provider version, which the input doesn't give.`;
}

import type { KnownIssue } from '../../knowledge/known-issue.ts';
import type { Params } from '../state/fragment.ts';

export function providersOf({ types }: KnownIssue): string[] {
  return types.map((type) => type.split('_', 1)[0] ?? type);
}

export function attributesOf({ match }: KnownIssue): string[] {
  return [...new Set(match.flatMap(({ path }) => (path ? [[path].flat().join('.')] : [])))];
}

export function searchIssues(issues: readonly KnownIssue[], { q = '', provider, kind }: Params): KnownIssue[] {
  const words = q.toLowerCase().split(/\s+/);
  return issues.filter((issue) => {
    if (provider && !providersOf(issue).includes(provider)) return false;
    if (kind && ![issue.class ?? 'real', ...(issue.alerts ?? [])].some((name) => name === kind)) return false;
    const { id, title, explanation, url, types } = issue;
    const text = [id, title, explanation, url, ...types, ...attributesOf(issue)].join(' ').toLowerCase();
    return words.every((word) => text.includes(word) || types.some((type) => coversType(type, word)));
  });
}

function coversType(pattern: string, type: string): boolean {
  return pattern.includes('*') && new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(type);
}

import type { PackedFix } from '../../src/knowledge/fixes.ts';
import { repositoryOf } from '../../src/knowledge/repositories.ts';
import { compareVersions } from '../../src/model/version.ts';
import { namedPaths, type Vocabulary } from './attributes.ts';
import type { Entry } from './changelog.ts';
import { kindOf } from './kind.ts';

/** By resource type, newest first. An entry counts only if its type and its attribute exist. */
export function indexFixes(provider: string, entries: Entry[], vocabulary: Vocabulary): Map<string, PackedFix[]> {
  const fixes = new Map<string, PackedFix[]>();
  const newestFirst = entries.toSorted((a, b) => compareVersions(b.version, a.version));
  for (const { version, text, number } of newestFirst) {
    const kind = kindOf(text);
    if (!kind) continue;
    // GitHub sends /issues/N on to the pull request, if N is one.
    const url = `${repositoryOf(provider)}/${number ? `issues/${number}` : `releases/tag/v${version}`}`;
    for (const type of typesOf(provider, text, vocabulary)) {
      const known = fixes.get(type) ?? [];
      const paths = namedPaths(text, type, vocabulary.paths(type)).filter(
        (path) => !known.some((fix) => fix[0] === path && fix[3] === url),
      );
      if (paths.length > 0) fixes.set(type, [...known, ...paths.map((path): PackedFix => [path, kind, version, url])]);
    }
  }
  return fixes;
}

function typesOf(provider: string, text: string, vocabulary: Vocabulary): string[] {
  const named = [...text.matchAll(new RegExp(String.raw`\b${provider}_\w+`, 'g'))].map(([type]) => type);
  if (named.length > 0) return [...new Set(named)];

  // Without a type's full name, an entry may open with its short name, or with the service that it belongs to.
  const scope = /^[*`]*(\w+)`?:/.exec(text)?.[1];
  if (vocabulary.types.length === 1) return vocabulary.types;
  if (vocabulary.types.includes(`${provider}_${scope}`)) return [`${provider}_${scope}`];
  const inService = vocabulary.types.filter((type) => type.replaceAll('_', '').startsWith(`${provider}${scope}`));
  const fitting = inService.filter((type) => namedPaths(text, type, vocabulary.paths(type)).length > 0);
  return fitting.length === 1 ? fitting : [];
}

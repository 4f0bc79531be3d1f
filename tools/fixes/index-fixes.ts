import type { PackedFix } from '../../src/knowledge/fixes.ts';
import { namedPaths, type AttributePaths } from './attributes.ts';
import type { Entry } from './changelog.ts';
import { kindOf } from './kind.ts';

export const REPOSITORIES: Record<string, string> = {
  aws: 'hashicorp/terraform-provider-aws',
  azuread: 'hashicorp/terraform-provider-azuread',
  azurerm: 'hashicorp/terraform-provider-azurerm',
  cloudflare: 'cloudflare/terraform-provider-cloudflare',
  datadog: 'DataDog/terraform-provider-datadog',
  google: 'hashicorp/terraform-provider-google',
  helm: 'hashicorp/terraform-provider-helm',
  ibm: 'IBM-Cloud/terraform-provider-ibm',
  kubernetes: 'hashicorp/terraform-provider-kubernetes',
  oci: 'oracle/terraform-provider-oci',
  vault: 'hashicorp/terraform-provider-vault',
};

/** By resource type, newest first. An entry counts only if its type and its attribute exist. */
export function indexFixes(provider: string, entries: Entry[], pathsOf: AttributePaths): Map<string, PackedFix[]> {
  const fixes = new Map<string, PackedFix[]>();
  const newestFirst = entries.toSorted((a, b) => b.version.localeCompare(a.version, 'en', { numeric: true }));
  for (const { version, text, number } of newestFirst) {
    const kind = kindOf(text);
    if (!kind) continue;
    // GitHub sends /issues/N on to the pull request, if N is one.
    const url = `https://github.com/${REPOSITORIES[provider]}/${number ? `issues/${number}` : `releases/tag/v${version}`}`;
    for (const type of namedTypes(provider, text)) {
      const known = fixes.get(type) ?? [];
      const paths = namedPaths(text, pathsOf(type) ?? []).filter(
        (path) => !known.some((fix) => fix[0] === path && fix[3] === url),
      );
      if (paths.length > 0) fixes.set(type, [...known, ...paths.map((path): PackedFix => [path, kind, version, url])]);
    }
  }
  return fixes;
}

/** Some changelogs open an entry with the type's name in bold, without the provider's. Helm has one type. */
function namedTypes(provider: string, text: string): Set<string> {
  const types = [...text.matchAll(new RegExp(String.raw`\b${provider}_\w+`, 'g'))].map(([type]) => type);
  const scope = /^\*\*(\w+):\*\*/.exec(text)?.[1] ?? (provider === 'helm' ? 'release' : undefined);
  return new Set(scope ? [`${provider}_${scope}`, ...types] : types);
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { KnownIssue } from '../src/knowledge/known-issue.ts';
import type { AttributeIndex, KnowledgeIndex, KnowledgeSource } from '../src/knowledge/load.ts';
import { cached } from '../src/model/collections.ts';
import { listCatalogue, readEntry, type CatalogueListing } from './catalogue.ts';

const GENERATED = new URL('../public/knowledge/', import.meta.url);

function packNames(kind: string): string[] {
  const folder = new URL(kind, GENERATED);
  return existsSync(folder) ? readdirSync(folder).map((file) => file.replace(/\.json$/, '')) : [];
}

function compile(listings: CatalogueListing[]): KnownIssue[] {
  return listings.map((listing) => {
    const { example: _example, lookalike: _lookalike, ...issue } = readEntry(listing);
    return issue;
  });
}

function attributeIndex(issues: Map<string, KnownIssue[]>): AttributeIndex {
  const providers = new Map<string, Set<string>>();
  for (const [provider, entries] of issues) {
    for (const { path } of entries.flatMap((entry) => entry.match)) {
      const top = typeof path === 'string' ? path.split('.')[0] : path?.[0];
      if (top) cached(providers, top, () => new Set<string>()).add(provider);
    }
  }
  return Object.fromEntries([...providers].map(([name, set]) => [name, [...set]]));
}

/** The files under `knowledge/` that are compiled from the catalogue, each made when asked for. */
export function compiledFiles(): Map<string, () => unknown> {
  const listings = Map.groupBy(listCatalogue(), ({ provider }) => provider);
  const compiled = new Map<string, KnownIssue[]>();
  const issuesOf = (provider: string) => cached(compiled, provider, () => compile(listings.get(provider) ?? []));
  const providers = [...listings.keys()];
  const index: KnowledgeIndex = { facts: packNames('facts'), fixes: packNames('fixes'), issues: providers };
  return new Map<string, () => unknown>([
    ['index.json', () => index],
    ['attributes.json', () => attributeIndex(new Map(providers.map((name) => [name, issuesOf(name)])))],
    ...providers.map((name) => [`issues/${name}.json`, () => issuesOf(name)] as const),
  ]);
}

let files: Map<string, () => unknown> | undefined;
const loaded = new Map<string, unknown>();

/** Knowledge straight from the source tree, for tests and tools. */
export const sourceKnowledge: KnowledgeSource = async (file) => {
  const make = (files ??= compiledFiles()).get(file);
  return cached(loaded, file, make ?? ((): unknown => JSON.parse(readFileSync(new URL(file, GENERATED), 'utf8'))));
};

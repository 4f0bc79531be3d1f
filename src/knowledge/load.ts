import type { ChangeSet } from '../model/change-set.ts';
import type { ProviderFacts } from '../model/facts.ts';
import { isMap } from '../model/value.ts';
import { readFacts } from './facts.ts';
import { readFixes, type FixIndex } from './fixes.ts';
import type { KnownIssue } from './known-issue.ts';

/** Gives the parsed JSON of a file under `knowledge/`. The host supplies it: a fetch in the browser, a read in Node. */
export type KnowledgeSource = (file: string) => Promise<unknown>;

/** `index.json`: which providers have each kind of file. */
export interface KnowledgeIndex {
  facts: string[];
  fixes: string[];
  issues: string[];
}

/** `attributes.json`: the providers with a known issue under each top-level attribute. */
export type AttributeIndex = Record<string, string[]>;

/** What is known of the providers that one input uses, by provider name. */
export interface Knowledge {
  facts: Map<string, ProviderFacts>;
  fixes: Map<string, FixIndex>;
  issues: Map<string, KnownIssue[]>;
  /** Some of it couldn't be loaded. */
  failed: boolean;
}

export async function loadKnowledge(source: KnowledgeSource, changeSet: ChangeSet): Promise<Knowledge> {
  const { resources, drift, surroundings } = changeSet;
  const providers = new Set([...resources, ...drift, ...surroundings].map(({ provider }) => provider));
  // A fragment names no provider, so its known issues are found by its attributes.
  const fragments = resources.filter(({ type }) => type === '').flatMap(({ before, after }) => [before, after]);
  const attributes = fragments.flatMap((side) => (isMap(side) ? Object.keys(side) : []));
  const knowledge: Knowledge = { facts: new Map(), fixes: new Map(), issues: new Map(), failed: false };
  const load = <T>(kind: string, names: string[], into: Map<string, T>, read: (pack: unknown) => T) =>
    names.map(async (name) => into.set(name, read(await source(`${kind}/${name}.json`))));
  try {
    const index = (await source('index.json')) as KnowledgeIndex;
    const guessed =
      attributes.length > 0 ? providersOf((await source('attributes.json')) as AttributeIndex, attributes) : [];
    const used = (name: string) => providers.has(name);
    const outcomes = await Promise.allSettled([
      ...load('facts', index.facts.filter(used), knowledge.facts, readFacts),
      ...load('fixes', index.fixes.filter(used), knowledge.fixes, readFixes),
      ...load(
        'issues',
        index.issues.filter((name) => used(name) || guessed.includes(name)),
        knowledge.issues,
        readIssues,
      ),
    ]);
    knowledge.failed = outcomes.some(({ status }) => status === 'rejected');
  } catch {
    knowledge.failed = true;
  }
  return knowledge;
}

export async function loadCatalogue(source: KnowledgeSource): Promise<KnownIssue[]> {
  const { issues } = (await source('index.json')) as KnowledgeIndex;
  return (await Promise.all(issues.map((name) => source(`issues/${name}.json`)))).flatMap(readIssues);
}

function providersOf(index: AttributeIndex, attributes: readonly string[]): string[] {
  return attributes.flatMap((name) => (Object.hasOwn(index, name) ? index[name]! : []));
}

/** Entries are checked against their schema when the app is built. */
function readIssues(pack: unknown): KnownIssue[] {
  if (!Array.isArray(pack)) throw new TypeError('Not a list of known issues');
  return pack as KnownIssue[];
}

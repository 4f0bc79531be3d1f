import { Place } from '../diff/place.ts';
import type { KnownIssue } from '../knowledge/known-issue.ts';
import type { Knowledge } from '../knowledge/load.ts';
import { isComplete, type ChangeSet, type ResourceChange } from '../model/change-set.ts';
import { cached } from '../model/collections.ts';
import { issuesForType } from './issues.ts';
import { OUTPUT_FACTS } from './outputs.ts';
import { RULES } from './rules/index.ts';
import type { Origin, Subject, TypeKnowledge } from './subject.ts';

/** Gives each resource what is known of its type, which is looked up once a type. */
export function subjectMaker(
  { resources, providerVersions, notices }: ChangeSet,
  knowledge: Knowledge,
  teamRules: readonly KnownIssue[],
): (resource: ResourceChange, origin: Origin) => Subject {
  const lookUp = ({ type, provider, mode }: ResourceChange): TypeKnowledge => {
    const providerVersion = providerVersions.get(provider);
    const rules = RULES.filter((rule) => rule.types?.test(type) ?? true);
    const isResource = mode === 'managed' && type !== 'output';
    const facts = isResource ? knowledge.facts.get(provider)?.type(type) : mode === 'data' ? undefined : OUTPUT_FACTS;
    const entries = type ? (knowledge.issues.get(provider) ?? []) : [...knowledge.issues.values()].flat();
    const issues = isResource ? issuesForType([...entries, ...teamRules], type, providerVersion) : [];
    return { provider, providerVersion, facts, root: Place.root(type, facts?.attributes), rules, issues };
  };
  const byType = { managed: new Map<string, TypeKnowledge>(), data: new Map<string, TypeKnowledge>() };
  const neighbours = Map.groupBy(resources, ({ type }) => type);
  const hasCompany = resources.filter(({ action }) => action !== 'no-op').length > 1 || !isComplete(notices);

  return (resource, origin) => {
    const { provider, providerVersion, facts, root, rules, issues } = cached(byType[resource.mode], resource.type, () =>
      lookUp(resource),
    );
    return { provider, providerVersion, facts, root, rules, issues, resource, origin, neighbours, hasCompany };
  };
}

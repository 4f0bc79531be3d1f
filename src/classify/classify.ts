import type { KnownIssue } from '../knowledge/known-issue.ts';
import type { Knowledge } from '../knowledge/load.ts';
import type { ChangeSet, ResourceChange } from '../model/change-set.ts';
import { cached, groupBy } from '../model/collections.ts';
import type { Accident } from './accidents/accident.ts';
import { findIndexShifts } from './accidents/index-shifts.ts';
import { findRenames } from './accidents/renames.ts';
import { assess, type Assessment } from './assess.ts';
import { linkCauses, type Causes } from './causes/causes.ts';
import { issuesForType } from './issues.ts';
import { asResource, OUTPUT_FACTS } from './outputs.ts';
import { RULES } from './rules/index.ts';
import type { Origin, Subject } from './subject.ts';

export interface Classified {
  /** Without those that nothing happens to. */
  resources: Assessment[];
  drift: Assessment[];
  outputs: Assessment[];
  causes: Map<Assessment, Causes>;
  accidents: Accident[];
}

type TypeKnowledge = Pick<Subject, 'facts' | 'providerVersion' | 'rules' | 'issues'>;

const PROGRESS_STEP = 2000;

export function classify(
  changeSet: ChangeSet,
  knowledge: Knowledge,
  teamRules: readonly KnownIssue[],
  onProgress?: (done: number) => void,
): Classified {
  const { resources, drift, outputs, providerVersions, source, notices } = changeSet;
  const byType = new Map<string, TypeKnowledge>();
  const knowledgeOf = ({ type, provider, mode }: ResourceChange): TypeKnowledge =>
    cached(byType, `${provider} ${mode} ${type}`, () => {
      const providerVersion = providerVersions.get(provider);
      const entries = type ? (knowledge.issues.get(provider) ?? []) : [...knowledge.issues.values()].flat();
      return {
        facts: mode === 'managed' ? knowledge.facts.get(provider)?.type(type) : undefined,
        providerVersion,
        rules: RULES.filter((rule) => rule.types?.test(type) ?? true),
        issues: mode === 'managed' ? issuesForType([...entries, ...teamRules], type, providerVersion) : [],
      };
    });

  const neighbours = groupBy(resources, ({ type }) => type);
  const changing = resources.filter(({ action }) => action !== 'no-op').length;
  const isComplete = !notices.some(({ level }) => level === 'incomplete');
  const hasCompany = changing > 1 || !isComplete;
  const assessAll = (list: readonly ResourceChange[], origin: Origin) =>
    list
      .map((resource, done) => {
        if (done % PROGRESS_STEP === 0 && list === resources) onProgress?.(done);
        return assess({ resource, origin, neighbours, hasCompany, ...knowledgeOf(resource) });
      })
      .filter(isWorthListing);

  const origin = source.kind;
  const forOutputs = {
    origin,
    neighbours,
    hasCompany,
    facts: OUTPUT_FACTS,
    providerVersion: undefined,
    rules: RULES,
    issues: [],
  };
  const changes = assessAll(resources, origin);
  const changedOutputs = outputs
    .map((output) => assess({ resource: asResource(output), ...forOutputs }))
    .filter(isWorthListing);
  const isPlan = origin === 'plan';
  return {
    resources: changes,
    drift: assessAll(drift, 'drift'),
    outputs: changedOutputs,
    causes: isPlan ? linkCauses(changes, changedOutputs, isComplete) : new Map(),
    accidents: isPlan ? [...findRenames(changes), ...findIndexShifts(changes, resources)] : [],
  };
}

function isWorthListing({ verdict, subject: { resource } }: Assessment): boolean {
  return verdict !== undefined || resource.movedFrom !== undefined || resource.importId !== undefined;
}

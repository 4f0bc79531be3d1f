import { classify } from './classify/classify.ts';
import type { KnownIssue } from './knowledge/known-issue.ts';
import { loadKnowledge, type Knowledge, type KnowledgeSource } from './knowledge/load.ts';
import type { InputFile } from './model/input.ts';
import { readInputs, type Contents } from './read/read.ts';
import { harvest } from './redact/harvest.ts';
import { createMasker } from './redact/masker.ts';
import { addMissingMarks } from './redact/missing-marks.ts';
import { followRotations } from './redact/rotations.ts';
import { buildReport, type Analysis } from './report/report.ts';

export type { Analysis };

export interface Progress {
  stage: 'reading' | 'knowledge' | 'classifying';
  done: number;
  total: number;
}

export interface AnalyzeOptions {
  knowledge: KnowledgeSource;
  /** The user put two states in order. Otherwise their serials do. */
  ordered: boolean;
  onProgress?: (progress: Progress) => void;
}

/** From a plan or two states, and whatever was brought with them, to a report. Throws an InputError for bad input. */
export async function analyze(
  files: InputFile[],
  { knowledge: source, ordered, onProgress }: AnalyzeOptions,
): Promise<Analysis> {
  onProgress?.({ stage: 'reading', done: 0, total: 1 });
  const contents = await readInputs(files, { ordered });
  const { changeSet } = contents;

  onProgress?.({ stage: 'knowledge', done: 0, total: 1 });
  const [knowledge, teamRules] = await Promise.all([knowledgeFor(contents, source), teamRulesOf(contents)]);

  addMissingMarks(changeSet, knowledge);
  const total = changeSet.resources.length;
  const classified = classify(changeSet, knowledge, teamRules, (done) =>
    onProgress?.({ stage: 'classifying', done, total }),
  );

  const secrets = harvest(changeSet, knowledge);
  followRotations(classified, secrets);
  return buildReport(changeSet, classified, knowledge, createMasker(secrets));
}

async function knowledgeFor({ changeSet, providerSchemas }: Contents, source: KnowledgeSource): Promise<Knowledge> {
  const knowledge = await loadKnowledge(source, changeSet);
  if (providerSchemas.length > 0) {
    const { factsFromSchema } = await import('./knowledge/schema-facts.ts');
    for (const [provider, facts] of providerSchemas.flatMap((schema) => [...factsFromSchema(schema)])) {
      // Our own facts say more: a schema doesn't tell what forces replacement.
      if (!knowledge.facts.has(provider)) knowledge.facts.set(provider, facts);
    }
  }
  return knowledge;
}

async function teamRulesOf({ teamRules }: Contents): Promise<KnownIssue[]> {
  if (teamRules.length === 0) return [];
  const { readTeamRules } = await import('./knowledge/team-rules.ts');
  return teamRules.flatMap(({ name, text }) => readTeamRules(name, text));
}

import { expect, test } from 'vitest';
import { sourceKnowledge } from '../../tools/knowledge-source.ts';
import { analyze } from '../analyze.ts';
import type { Rule } from '../classify/rule.ts';
import type { KnowledgeSource } from '../knowledge/load.ts';
import { isNoise } from '../model/classes.ts';
import { asFiles } from './inputs.ts';
import { planJson, stateFile, type PlannedResource } from './plans.ts';

type Case = [type: string, before: object, after: object, more?: Partial<PlannedResource> & { asStates?: true }];

/** A rule must stand without the catalogue. */
const factsOnly: KnowledgeSource = async (file) => (file.startsWith('issues/') ? [] : sourceKnowledge(file));

async function classOf([type, before, after, more]: Case) {
  const texts = more?.asStates
    ? [before, after].map((attributes, serial) => stateFile(serial, [{ type, attributes }]))
    : [planJson([{ type, before, after, ...more }])];
  const report = await analyze(asFiles(texts), { knowledge: factsOnly, ordered: true });
  return { verdict: report.summary.rows[0]?.verdict, bases: report.detail(0).changes.map(({ basis }) => basis.id) };
}

/** Runs each case through the whole engine. `real` holds look-alikes, one detail away from noise. */
export function testRule(rule: Rule, cases: Record<'noise' | 'real', Record<string, Case>>): void {
  test.each(Object.entries(cases.noise))(`${rule.id} is noise: %s`, async (_, example) => {
    const { verdict, bases } = await classOf(example);
    expect(bases).toContain(rule.id);
    expect(isNoise(verdict)).toBe(true);
  });
  test.each(Object.entries(cases.real))(`${rule.id} stays real: %s`, async (_, example) => {
    expect((await classOf(example)).verdict).toMatch(/^(real|replacement)$/);
  });
}

/** A case where one attribute changes. */
export function edit(type: string, name: string, before: unknown, after: unknown, steady: object = {}): Case {
  return [type, { ...steady, [name]: before }, { ...steady, [name]: after }];
}

/** A case where the JSON in one attribute changes. */
export function editJson(type: string, name: string, before: unknown, after: unknown, steady: object = {}): Case {
  return edit(type, name, JSON.stringify(before), JSON.stringify(after), steady);
}

import { sourceKnowledge } from '../../tools/knowledge-source.ts';
import { analyze, type Analysis } from '../analyze.ts';
import type { Report } from '../model/report.ts';
import { casesWith, fixture } from './inputs.ts';

/** The `case.json` of a fixture; fixtures/README.md describes it. */
export interface Case {
  name: string;
  inputs: string[][];
  expect?: { address: string; action?: string; verdict?: string | string[]; alerts?: string[]; only?: string[] }[];
  secrets?: string[];
  refuse?: string;
  complete?: boolean;
  drift?: boolean;
}

export function listCases(): Case[] {
  return casesWith('case.json').map((name) => ({
    ...(JSON.parse(fixture(`${name}/case.json`).toString()) as Case),
    name,
  }));
}

export function analyzeFixture(name: string, ...files: string[]): Promise<Analysis> {
  const inputs = files.map((file) => ({ name: file, content: fixture(`${name}/${file}`) }));
  return analyze(inputs, { knowledge: sourceKnowledge, ordered: true });
}

/** All that a report can be made to say. */
export function everythingIn(report: Report): string {
  const { summary } = report;
  return JSON.stringify([summary, summary.rows.map(({ id }) => [report.detail(id), report.lines(id)])]);
}

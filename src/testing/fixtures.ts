import { readdirSync, readFileSync } from 'node:fs';
import { sourceKnowledge } from '../../tools/knowledge-source.ts';
import { analyze, type Analysis } from '../analyze.ts';
import type { Report } from '../model/report.ts';

const FIXTURES = new URL('../../fixtures/', import.meta.url);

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

export function readFixture(path: string): Buffer {
  return readFileSync(new URL(path, FIXTURES));
}

export function listCases(): Case[] {
  const folders = readdirSync(FIXTURES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name }) => ({ ...(JSON.parse(readFixture(`${name}/case.json`).toString()) as Case), name }));
}

export function analyzeFixture(name: string, ...files: string[]): Promise<Analysis> {
  const inputs = files.map((file) => ({ name: file, content: readFixture(`${name}/${file}`) }));
  return analyze(inputs, { knowledge: sourceKnowledge, ordered: true });
}

/** All that a report can be made to say. */
export function everythingIn(report: Report): string {
  const { summary } = report;
  return JSON.stringify([summary, summary.rows.map(({ id }) => [report.detail(id), report.lines(id)])]);
}

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { estate } from './inputs/estate.ts';
import { FORMATS, PLAN_JSON } from './inputs/formats.ts';

/** One estate, in one or more formats. */
export interface Workload {
  changes: number;
  /** Its plan JSON, on which the floor is taken for every format. */
  plan: string;
  files: Record<string, string[]>;
}

const SIZES = [100, 1000, 10_000];

export function generateWorkloads(folder: string): Workload[] {
  return SIZES.map((changes) => {
    const resources = estate(changes);
    const pathOf = (name: string) => join(folder, `${changes}-${name}`);
    const files: Workload['files'] = {};
    for (const [format, write] of Object.entries(FORMATS)) {
      const contents = Object.entries(write(resources));
      for (const [name, content] of contents) writeFileSync(pathOf(name), content);
      files[format] = contents.map(([name]) => pathOf(name));
    }
    return { changes, plan: pathOf('plan.json'), files };
  });
}

export function givenWorkload(plan: string): Workload {
  const { resource_changes: entries } = JSON.parse(readFileSync(plan, 'utf8')) as {
    resource_changes?: { change: { actions: string[] } }[];
  };
  if (!entries) throw new Error(`${plan} isn't the JSON of a plan with changes.`);
  const changes = entries.filter(({ change }) => !['no-op', 'read'].includes(change.actions.join())).length;
  return { changes, plan, files: { [PLAN_JSON]: [plan] } };
}

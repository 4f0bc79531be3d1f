import { sourceKnowledge } from '../../tools/knowledge-source.ts';
import { analyze, type Analysis } from '../analyze.ts';
import type { Path } from '../model/path.ts';
import { asFiles } from './inputs.ts';

/** One resource of a made-up plan. An `after` member that is `UNKNOWN` is known after apply. */
export interface PlannedResource {
  type: string;
  name?: string;
  before: unknown;
  after: unknown;
  /** Makes it a replacement. */
  replace?: Path[];
  /** The arguments written in the configuration. Left out, the plan has no configuration. */
  configured?: string[] | undefined;
  /** More fields of the change, such as `after_sensitive`. */
  change?: object;
}

export const UNKNOWN = '(known after apply)';

function unknownsOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value === UNKNOWN;
  if (Array.isArray(value)) return value.map(unknownsOf);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, unknownsOf(item)]));
}

function actionsOf({ before, after, replace }: PlannedResource): string[] {
  if (replace) return ['delete', 'create'];
  return [before === null ? 'create' : after === null ? 'delete' : 'update'];
}

export function planJson(resources: PlannedResource[], rest: object = {}): string {
  const named = resources.map((resource, i) => {
    const name = resource.name ?? `r${i}`;
    return { resource, identity: { address: `${resource.type}.${name}`, mode: 'managed', type: resource.type, name } };
  });
  const changes = named.map(({ resource, identity }) => {
    const { before, after, replace, change } = resource;
    const values = { before, after, after_unknown: unknownsOf(after), replace_paths: replace };
    return { ...identity, change: { actions: actionsOf(resource), ...values, ...change } };
  });
  const blocks = named.flatMap(({ resource: { configured }, identity }) =>
    configured ? [{ ...identity, expressions: Object.fromEntries(configured.map((name) => [name, {}])) }] : [],
  );
  const configuration = blocks.length > 0 ? { root_module: { resources: blocks } } : undefined;
  return JSON.stringify({ format_version: '1.2', resource_changes: changes, configuration, ...rest });
}

/** A text plan of one resource, from the lines inside it. */
export function planText(type: string, body: string): string {
  const isReplaced = /# .*forces? replacement/.test(body);
  const [sentence, marker, totals] = isReplaced
    ? ['must be replaced', '-/+', '1 to add, 0 to change, 1 to destroy']
    : ['will be updated in-place', '  ~', '0 to add, 1 to change, 0 to destroy'];
  const inner = body.trimEnd().replaceAll(/^/gm, ' '.repeat(6));
  return `  # ${type}.this ${sentence}\n${marker} resource "${type}" "this" {\n${inner}\n    }\n\nPlan: ${totals}.\n`;
}

export function stateFile(serial: number, resources: { type: string; name?: string; attributes: object }[]): string {
  const entries = resources.map(({ type, name, attributes }, i) => {
    const provider = `provider["example.com/any/${type.split('_')[0]}"]`;
    return { mode: 'managed', type, name: name ?? `r${i}`, provider, instances: [{ attributes }] };
  });
  return JSON.stringify({ version: 4, serial, lineage: 'one', outputs: {}, resources: entries });
}

export function analyzeTexts(...contents: (string | Uint8Array)[]): Promise<Analysis> {
  return analyze(asFiles(contents), { knowledge: sourceKnowledge, ordered: true });
}

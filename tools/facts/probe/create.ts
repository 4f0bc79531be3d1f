import { isCrash } from '../plugin/provider.ts';
import type { DataMap } from './data.ts';
import { isLeaf, type Field } from './fields.ts';
import { isSampled, type Sampler } from './sampler.ts';
import { isRefusal, type Outcome, type Refusal, type Subject } from './subject.ts';
import { valueAt, withValue, wrap } from './values.ts';

const REPAIRS_IN_A_ROW = 4;
const TRIES_PER_REPAIR = 40;
const SAMPLES_PER_FIELD = 6;

/**
 * Plans a create. Where a check across fields refuses it, looks for other fields whose setting satisfies the check,
 * trying those that the complaint names first. `focus`, the reason for this configuration, is left as it is.
 */
export async function create(
  subject: Subject,
  sampler: Sampler,
  config: DataMap,
  focus?: Field,
): Promise<Outcome | Refusal> {
  const first = await subject.plan(config);
  if (!isRefusal(first)) return first;

  const seen = new Set([gist(first.refusal)]);
  let stuck: (Refusal & { config: DataMap }) | undefined = { ...first, config };
  for (let repairs = 0; stuck && repairs < REPAIRS_IN_A_ROW; repairs++) {
    const trials = variations(sampler, stuck.config, suspects(subject, stuck.config, stuck.refusal, focus));
    stuck = undefined;
    let tries = 0;
    for await (const trial of trials) {
      const result = await subject.plan(trial);
      if (!isRefusal(result)) return result;
      // A new complaint suggests that the old one was met.
      if (!seen.has(gist(result.refusal))) stuck ??= { ...result, config: trial };
      if (++tries === TRIES_PER_REPAIR || isCrash(result.refusal)) break;
    }
    if (stuck) seen.add(gist(stuck.refusal));
  }
  return first;
}

/** Complaints that differ only in the values that they quote are one. */
function gist(complaint: string): string {
  return complaint.replaceAll(/"[^"]*"|\d+/g, '');
}

function suspects(subject: Subject, config: DataMap, complaint: string, focus?: Field): Field[] {
  const letters = (text: string) => text.toLowerCase().replaceAll(/[^a-z0-9]/g, '');
  const words = letters(complaint);
  // Most crashes come from a block with nothing in it.
  if (isCrash(complaint)) return focus?.children.filter((field) => field.configurable) ?? [];
  const reachable = (fields: readonly Field[]): Field[] =>
    fields.flatMap((field) => [field, ...(valueAt(config, field) === null ? [] : reachable(field.children))]);
  const fields = reachable(subject.fields).filter(
    (field) => field.configurable && field !== focus && field.name !== 'id',
  );
  const named = fields
    .filter((field) => words.includes(letters(field.name)))
    .sort((a, b) => b.name.length - a.name.length);
  const choices = fields.filter((field) => field.required && isMode(field));
  return [
    ...new Set([
      ...named,
      ...choices,
      ...(focus && isLeaf(focus) ? [] : fields.filter((field) => field.parent === focus)),
    ]),
  ];
}

/** A setting that tends to decide which of its siblings apply. */
export function isMode(field: Field): boolean {
  return (
    field.configurable &&
    isLeaf(field) &&
    /(^|_)(type|sku|sku_name|tier|kind|mode|engine|protocol)$|^enabled$/.test(field.name)
  );
}

export async function* variations(sampler: Sampler, config: DataMap, fields: Field[]): AsyncGenerator<DataMap> {
  for (const field of fields) {
    const current = valueAt(config, field);
    if (!isLeaf(field) && current === null) yield await sampler.withRequired(config, field);
    if (!isSampled(field)) continue;
    const samples = sampler.samples(field).filter((sample) => sample !== current);
    for (const sample of samples.slice(0, SAMPLES_PER_FIELD)) yield withValue(config, field, wrap(field, sample));
  }
}

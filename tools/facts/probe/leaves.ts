import { isCrash } from '../plugin/provider.ts';
import { create, isMode, variations } from './create.ts';
import { overlap, startsWith, type Data, type DataMap } from './data.ts';
import type { Field } from './fields.ts';
import type { Move } from './findings.ts';
import { probeSpellings } from './spellings.ts';
import { baselineOf, type Baseline, type Study } from './study.ts';
import { isRefusal, type Outcome, type Resource } from './subject.ts';
import { valueAt, withValue, wrap } from './values.ts';

/** Replacement may hang on particular members of an enum. Such checks are rare below the first level of blocks. */
const MEMBERS_BY_DEPTH = [5, 3];
const OTHER_MODES = 8;

/**
 * Edits sibling attributes together, since most of them update in place and one plan can say so of all.
 * Whatever is replaced, refused or left unmoved in company is then probed alone.
 */
export async function probeLeaves(study: Study, baseline: Baseline, leaves: Field[]): Promise<void> {
  const [only] = leaves;
  if (leaves.length <= 1) return only && probeAlone(study, baseline, only);

  const groups =
    (await walk(study, baseline, leaves)) ??
    leaves.filter((leaf) => !study.notebook.isAnswered(leaf)).map((leaf) => [leaf]);
  for (const group of groups) await probeLeaves(study, baseline, group);
}

async function probeAlone(study: Study, baseline: Baseline, leaf: Field): Promise<void> {
  const { subject, sampler, notebook } = study;
  await walk(study, baseline, [leaf]);
  if (hasChanged(study, leaf) || isCrash(notebook.about(leaf).refusal)) return;

  // The attribute may be allowed only beside another setting, or count only if it is there from the start.
  const config = withValue(baseline.config, leaf, route(study, baseline, leaf)[0] ?? null);
  const created = await create(subject, sampler, config, leaf);
  if (!isRefusal(created)) await walk(study, await baselineOf(subject, created), [leaf]);
  if (notebook.about(leaf).refusal === undefined) await probeInOtherModes(study, baseline, leaf);
}

/** A provider may ignore an attribute in some modes, as aws_lb does those of other balancer types. */
async function probeInOtherModes(study: Study, baseline: Baseline, leaf: Field): Promise<void> {
  const { subject, sampler, notebook } = study;
  const around = (field: Field): readonly Field[] =>
    field.parent ? [...field.parent.children, ...around(field.parent)] : subject.fields;
  const modes = around(leaf).filter((field) => field !== leaf && isMode(field));
  let tries = 0;
  for await (const config of variations(sampler, baseline.config, modes)) {
    if (notebook.isAnswered(leaf) || ++tries > OTHER_MODES) return;
    const created = await subject.plan(config);
    if (!isRefusal(created)) await walk(study, await baselineOf(subject, created), [leaf]);
  }
}

function hasChanged({ notebook }: Study, leaf: Field): boolean {
  const { replaced, updated } = notebook.about(leaf);
  return replaced.length + updated.length > 1;
}

/** Takes the leaves along their routes, each plan's result being the next one's prior. A group may ask to be split. */
async function walk(study: Study, baseline: Baseline, leaves: Field[]): Promise<Field[][] | undefined> {
  const { subject, notebook } = study;
  const stops: { resource: Resource; moves: Move[] }[] = [];
  for (const config of itinerary(study, baseline, leaves)) {
    const from = stops.at(-1)?.resource ?? baseline;
    const outcome = await subject.plan(config, from.state);
    if (isRefusal(outcome)) {
      if (leaves.length > 1) return splitOff(leaves, (leaf) => outcome.refusal.includes(leaf.name));
      for (const leaf of leaves) notebook.about(leaf).refusal = outcome.refusal;
      if (isCrash(outcome.refusal)) break;
      continue;
    }

    const causes = await newCauses(study, baseline, from, outcome, leaves);
    const moves = movesOf(study, leaves, from, outcome, causes.length > 0);
    if (causes.length > 0 && leaves.length > 1) {
      // If one of these then updates in place when alone, its replacement hangs on a sibling.
      const blamed = moves.filter(({ field }) => causes.some((path) => startsWith(path, field.path)));
      for (const move of blamed) notebook.record(move);
      return splitOff(leaves, (leaf) => blamed.some(({ field }) => field === leaf));
    }
    stops.push({ resource: outcome, moves });
  }

  for (const move of stops.flatMap(({ moves }) => moves)) notebook.record(move);
  const [first] = stops;
  if (first)
    await probeSpellings(
      study,
      first.resource,
      first.moves.map(({ field }) => field),
    );
  return undefined;
}

/** One configuration for each step. A leaf whose route is short stays at its end. */
function itinerary(study: Study, baseline: Baseline, leaves: Field[]): DataMap[] {
  const routes = leaves.map((leaf) => ({ leaf, values: route(study, baseline, leaf) }));
  const length = Math.max(...routes.map(({ values }) => values.length));
  return Array.from({ length }, (_, step) =>
    routes.reduce(
      (config, { leaf, values }) => withValue(config, leaf, values[Math.min(step, values.length - 1)] ?? null),
      baseline.config,
    ),
  );
}

function movesOf({ subject }: Study, leaves: Field[], from: Resource, outcome: Outcome, replaced: boolean): Move[] {
  return leaves
    .filter((field) => subject.moves(field, from.state, outcome))
    .map((field) => ({ field, before: valueAt(from.state, field), after: valueAt(outcome.state, field), replaced }));
}

/** The paths that force replacement because of this edit. One may name a derived attribute, such as effective_labels. */
export async function newCauses(
  study: Study,
  baseline: Baseline,
  from: Resource,
  outcome: Outcome,
  edited: Field[],
): Promise<string[][]> {
  const without = (paths: string[][], standing: string[][]) =>
    paths.filter((path) => !standing.some((other) => overlap(path, other)));
  const causes = without(outcome.replacePaths, baseline.standing);
  const areOwn = causes.some((path) => edited.some((field) => overlap(path, field.path)));
  if (causes.length === 0 || areOwn || from === baseline) return causes;
  return without(causes, (await baselineOf(study.subject, from)).standing);
}

function splitOff(leaves: Field[], isSuspect: (leaf: Field) => boolean): Field[][] {
  const suspects = leaves.filter(isSuspect);
  const half = Math.ceil(leaves.length / 2);
  if (suspects.length === 0) return [leaves.slice(0, half), leaves.slice(half)];
  return [...suspects.map((leaf) => [leaf]), leaves.filter((leaf) => !suspects.includes(leaf))];
}

/** The values that a leaf is given in turn: out through its samples and back, then unset if it may be. */
function route({ sampler }: Study, baseline: Baseline, leaf: Field): Data[] {
  const samples = sampler.samples(leaf).slice(0, MEMBERS_BY_DEPTH[leaf.path.length - 1] ?? 2);
  const values = samples.map((sample) => wrap(leaf, sample));
  const start = valueAt(baseline.config, leaf);
  const out = leaf.collection
    ? [wrap(leaf, ...samples.slice(0, 2)), ...values.slice(0, 2)]
    : values.filter((value) => value !== start);
  const back = leaf.collection ? out.slice(0, 1) : out.slice(0, -1).reverse();
  return [...out, ...back, start, ...(start === null || leaf.required ? [] : [null])];
}

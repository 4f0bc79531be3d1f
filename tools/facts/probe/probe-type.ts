import type { BlockSchema } from '../../../src/knowledge/schema-facts.ts';
import type { Provider } from '../plugin/provider.ts';
import type { Seed } from '../seeds/seed.ts';
import { create } from './create.ts';
import { isBlank, isDataMap, isUnknown, overlap } from './data.ts';
import { descendants, fieldsOf, isLeaf, type Field } from './fields.ts';
import { Notebook, type TypeFindings } from './findings.ts';
import { newCauses, probeLeaves } from './leaves.ts';
import { isSampled, Sampler } from './sampler.ts';
import { baselineOf, type Baseline, type Study } from './study.ts';
import { isRefusal, Subject, type Outcome } from './subject.ts';
import { elementsOf, valueAt, withValue, wrap } from './values.ts';

/** A few types unroll recursion into thousands of attributes, and one plan of them takes up to a second. */
const HUGE_TYPE_FIELDS = 2000;

export async function probeType(
  provider: Provider,
  type: string,
  schema: BlockSchema,
  seed: Seed,
): Promise<TypeFindings> {
  const subject = new Subject(provider, type, fieldsOf(schema), seed.state);
  const sampler = new Sampler(subject, seed.samples ?? {});
  const study = { subject, sampler, notebook: new Notebook() };

  const created = await create(subject, sampler, await sampler.withRequired(seed.config ?? {}));
  if (isRefusal(created)) return { sdkV2: subject.sdkV2, refusal: created.refusal, attributes: {} };
  const depth = descendants(subject.fields).length > HUGE_TYPE_FIELDS ? 0 : Infinity;
  await probeFields(study, created, await baselineOf(subject, created), subject.fields, depth);
  for (const variant of seed.variants ?? []) {
    const varied = await subject.plan({ ...created.config, ...variant });
    const leaves = subject.fields.filter((field) => field.configurable && isSampled(field) && !(field.name in variant));
    if (!isRefusal(varied))
      await probeLeaves(
        study,
        await baselineOf(subject, varied),
        leaves.filter((leaf) => !isTerraformsOwn(leaf)),
      );
  }
  return { sdkV2: subject.sdkV2, attributes: study.notebook.attributes };
}

async function probeFields(
  study: Study,
  created: Outcome,
  baseline: Baseline,
  all: readonly Field[],
  depth: number,
): Promise<void> {
  const fields = all.filter((field) => field.configurable && !isTerraformsOwn(field));
  for (const field of fields) noteFilledIn(study, created, field);

  const open = fields.filter((field) => !baseline.standing.some((path) => overlap(path, field.path)));
  await probeLeaves(study, baseline, open.filter(isSampled));
  for (const block of open.filter((field) => !isLeaf(field))) {
    const inner = await probeBlock(study, created, baseline, block);
    if (inner && depth > 0) await probeFields(study, inner.created, inner.baseline, block.children, depth - 1);
  }
}

/** Adds and removes the block, and returns a resource that has it. */
async function probeBlock(study: Study, outer: Outcome, outerBaseline: Baseline, block: Field) {
  const { subject, sampler, notebook } = study;
  const isThere = valueAt(outer.config, block) !== null;
  const created = isThere
    ? outer
    : await create(subject, sampler, await sampler.withRequired(outer.config, block), block);
  if (isRefusal(created)) {
    notebook.about(block).refusal = created.refusal;
    return undefined;
  }
  const baseline = isThere ? outerBaseline : await baselineOf(subject, created);

  const other = await withOtherCount(study, baseline, block, isThere ? undefined : outer);
  if (other) {
    const standing = [...outerBaseline.standing, ...baseline.standing];
    await probeCountChange(study, block, { ...other, standing }, baseline);
    await probeCountChange(study, block, { ...baseline, standing }, other);
  }
  return { created, baseline };
}

/** The same resource without the block or, if it is required, with two of them. */
async function withOtherCount({ subject, sampler }: Study, { config }: Baseline, block: Field, known?: Outcome) {
  const [element] = elementsOf(block, valueAt(config, block));
  if (!isDataMap(element) || (block.required && (!block.collection || block.maxItems === 1))) return undefined;
  const otherConfig = withValue(
    config,
    block,
    block.required ? wrap(block, element, sampler.twin(block, element)) : null,
  );
  const isKnown = known && JSON.stringify(withValue(known.config, block, null)) === JSON.stringify(otherConfig);
  const created = isKnown ? known : await subject.plan(otherConfig);
  return isRefusal(created) ? undefined : created;
}

async function probeCountChange(
  study: Study,
  block: Field,
  from: Baseline,
  to: Pick<Baseline, 'config'>,
): Promise<void> {
  const outcome = await study.subject.plan(to.config, from.state);
  if (isRefusal(outcome) || from.standing.some((path) => overlap(path, block.path))) return;
  const [before = [], after = []] = [from.state, outcome.state].map((state) =>
    elementsOf(block, valueAt(state, block)),
  );
  if (before.length === after.length || isUnknown(valueAt(outcome.planned, block))) return;
  const causes = await newCauses(study, from, from, outcome, [block]);
  study.notebook.record({ field: block, before, after, replaced: causes.length > 0 });
}

function noteFilledIn({ notebook }: Study, { config, planned }: Outcome, field: Field): void {
  if (valueAt(config, field) !== null) return;
  const value = valueAt(planned, field);
  if (isUnknown(value)) {
    if (field.block) notebook.about(field).computed = true;
  } else if (isLeaf(field) && (!isBlank(value) || value === false || value === 0)) {
    notebook.about(field).default = value;
  }
}

function isTerraformsOwn(field: Field): boolean {
  return !field.parent && (field.name === 'timeouts' || (field.name === 'id' && field.computed));
}

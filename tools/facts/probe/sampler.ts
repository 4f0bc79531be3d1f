import type { Problem } from '../plugin/provider.ts';
import { overlap, type Data, type DataMap } from './data.ts';
import { isLeaf, type Field } from './fields.ts';
import { guessSamples, samplesFromComplaint, type Samples } from './guesses.ts';
import type { Subject } from './subject.ts';
import { valueAt, withValue, wrap } from './values.ts';

const VALIDATION_ROUNDS = 3;
const NAME_IN_COMPLAINT = /expected "?(?:\S*\.)?([a-z]\w*)(?:\.\d+)?"? to |(?:\.\d+|\])\.([a-z]\w*)(?![\w[]|\.\d+\.\w)/;

/** Finds values that a type's attributes accept: it guesses, and lets the provider's validation correct it. */
export class Sampler {
  private readonly subject: Subject;
  /** Samples that need no guessing, by dotted path. */
  private readonly given: Record<string, Samples>;
  readonly #samples = new Map<Field, Samples>();

  constructor(subject: Subject, given: Record<string, Samples>) {
    this.subject = subject;
    this.given = given;
  }

  samples(field: Field): Samples {
    return this.given[field.path.join('.')] ?? this.#samples.get(field) ?? guessSamples(field);
  }

  /** The configuration with this block in it, holding what it requires. Without a block, the resource's own needs. */
  async withRequired(config: DataMap, block?: Field): Promise<DataMap> {
    const fields = (block?.children ?? this.subject.fields).filter((field) => field.configurable);
    let result = block && valueAt(config, block) === null ? withValue(config, block, wrap(block, {})) : config;
    await this.#learn(result, fields.filter(isSampled));
    for (const field of fields) {
      if (!isLeaf(field) && (field.required || valueAt(result, field) !== null)) {
        result = await this.withRequired(result, field);
      } else if (field.required && isSampled(field) && valueAt(result, field) === null) {
        result = withValue(result, field, this.#first(field));
      }
    }
    return result;
  }

  /** The block's element with other values in its required attributes, so that a set takes it as a second one. */
  twin(block: Field, element: DataMap): DataMap {
    const leaves = block.children.filter((child) => child.configurable && isSampled(child));
    const required = leaves.filter((leaf) => leaf.required);
    return {
      ...element,
      ...Object.fromEntries(required.map((leaf) => [leaf.name, wrap(leaf, this.samples(leaf)[1] ?? null)])),
    };
  }

  #first(field: Field): Data {
    return wrap(field, this.samples(field)[0] ?? null);
  }

  async #learn(config: DataMap, leaves: Field[]): Promise<void> {
    let open = leaves.filter((leaf) => leaf.kind !== 'bool' && !this.#samples.has(leaf));
    for (const leaf of open) this.#samples.set(leaf, guessSamples(leaf));
    for (let round = 0; round < VALIDATION_ROUNDS && open.length > 0; round++) {
      const trial = open.reduce((sofar, leaf) => withValue(sofar, leaf, this.#first(leaf)), config);
      const problems = await this.subject.validate(trial);
      open = open.filter((leaf) => this.#correct(leaf, problems));
    }
  }

  /** Whether the leaf has new samples that need checking in their turn. */
  #correct(leaf: Field, problems: Problem[]): boolean {
    const complaint = problems
      .filter((problem) => concerns(problem, leaf))
      .map(({ text }) => text)
      .join('\n');
    const better = samplesFromComplaint(leaf, complaint);
    if (!better || better[0] === this.samples(leaf)[0]) return false;
    this.#samples.set(leaf, better);
    return !complaint.includes('one of');
  }
}

export function isSampled(field: Field): boolean {
  return isLeaf(field) && field.kind !== 'other';
}

/** The text is surer than the path, which stops at a set, and which SDKv2 mixes up between deeply nested siblings. */
function concerns({ path, text }: Problem, leaf: Field): boolean {
  if (!overlap(path.slice(0, -1), leaf.path)) return false;
  const named = NAME_IN_COMPLAINT.exec(text)?.slice(1).find(Boolean);
  return named ? named === leaf.name : path.join('.') === leaf.path.join('.');
}

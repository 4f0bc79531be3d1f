import { isDeepStrictEqual } from 'node:util';
import { FAKE } from '../fakes.ts';
import type { Problem, Provider } from '../plugin/provider.ts';
import { isBlank, isUnknown, type Data, type DataMap } from './data.ts';
import type { Field } from './fields.ts';
import { applied, proposed, valueAt, whole } from './values.ts';

/** A resource as if it had been applied. */
export interface Resource {
  config: DataMap;
  state: DataMap;
}

export interface Outcome extends Resource {
  /** The state as planned, with its unknowns. */
  planned: DataMap;
  replacePaths: string[][];
}

export interface Refusal {
  refusal: string;
}

/** One resource type under study. Configurations are sparse here: what isn't set is left out. */
export class Subject {
  private readonly provider: Provider;
  readonly type: string;
  readonly fields: readonly Field[];
  /** What a real apply would have put in the state, where the provider's planning reads it. */
  private readonly stateSeed: DataMap;
  /** Known once a plan has been answered. */
  sdkV2: boolean | undefined;

  constructor(provider: Provider, type: string, fields: readonly Field[], stateSeed: DataMap = {}) {
    this.provider = provider;
    this.type = type;
    this.fields = fields;
    this.stateSeed = stateSeed;
  }

  validate(config: DataMap): Promise<Problem[]> {
    return this.provider.validate(this.type, whole(this.fields, config));
  }

  /** Without a prior state, plans a create. */
  async plan(config: DataMap, prior?: DataMap): Promise<Outcome | Refusal> {
    const wholeConfig = whole(this.fields, config);
    const proposal = prior ? proposed(this.fields, wholeConfig, prior) : wholeConfig;
    const reply = await this.provider.plan(this.type, prior ?? null, proposal, wholeConfig);
    if (reply.sdkV2 || reply.problems.length === 0) this.sdkV2 ??= reply.sdkV2;
    if (reply.problems.length > 0) return { refusal: reply.problems.map(({ text }) => text).join('\n') };

    const state = applied(this.fields, reply.state, reply.sdkV2);
    for (const [name, value] of Object.entries({ id: FAKE.word, ...this.stateSeed })) {
      if (state[name] === null || state[name] === '') state[name] = value;
    }
    const replacePaths = prior ? reply.replacePaths.filter((path) => this.#forces(path, prior, reply.state)) : [];
    return { config, state, planned: reply.state, replacePaths };
  }

  /** Whether the plan gives the field a new, known value. */
  moves(field: Field, prior: DataMap, { planned, state }: Outcome): boolean {
    return !isUnknown(valueAt(planned, field)) && !this.#same(valueAt(prior, field), valueAt(state, field));
  }

  #same(before: Data, after: Data): boolean {
    return isDeepStrictEqual(before, after) || (this.sdkV2 === true && isBlank(before) && isBlank(after));
  }

  /** Terraform ignores a path whose value stays. One that turns unknown only for lack of a real prior value is ours. */
  #forces(path: string[], prior: DataMap, planned: DataMap): boolean {
    const field = findField(this.fields, path);
    if (!field || (field.name === 'id' && !field.parent && !field.required)) return false;
    const [before, after] = [valueAt(prior, field), valueAt(planned, field)];
    if (isUnknown(after)) return before !== null;
    // Only a collection's first element is looked at, and the change may be in a second one.
    return Boolean(field.parent && this.sdkV2) || !isDeepStrictEqual(before, after);
  }
}

export function isRefusal(result: object): result is Refusal {
  return 'refusal' in result;
}

function findField(fields: readonly Field[], [name, ...rest]: string[]): Field | undefined {
  const field = fields.find((candidate) => candidate.name === name);
  return field && (findField(field.children, rest) ?? field);
}

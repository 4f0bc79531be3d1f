import type { Spelling } from '../../../src/model/facts.ts';
import { overlap, type Data } from './data.ts';
import type { Field } from './fields.ts';
import type { Study } from './study.ts';
import { isRefusal, type Resource } from './subject.ts';
import { valueAt, withValue, wrap } from './values.ts';

interface Respelling {
  spelling: Spelling;
  /** Undefined where this spelling isn't worth a call. */
  respell: (value: Data, field: Field, type: string) => Data | undefined;
  /** Google compares a link in the state with a name in the configuration, not the other way round. */
  inState?: true;
}

const isJson = (text: string) => /^[{[]/.test(text);

const RESPELLINGS: Respelling[] = [
  { spelling: 'case', respell: eachText(/./, (text) => text.replaceAll(/[a-z]/gi, flipCase)) },
  {
    spelling: 'trailing-dot',
    respell: eachText(/domain|dns|host|fqdn|^name$|target|rrdata|record/, (text) => `${text}.`),
  },
  {
    spelling: 'trailing-slash',
    respell: eachText(/ur[li]|path|endpoint|prefix|issuer|folder|directory/, (text) => `${text}/`),
  },
  {
    spelling: 'whitespace',
    respell: eachText(/key$|cert|pem|script$|data$|content|body|query|chain|expression/, (text) => `${text}\n`),
  },
  {
    spelling: 'json',
    respell: (value) =>
      typeof value === 'string' && isJson(value) ? JSON.stringify(JSON.parse(value), null, 2) : undefined,
  },
  {
    spelling: 'self-link',
    inState: true,
    respell: (value, field, type) => (type.startsWith('google_') ? eachText(/./, selfLink)(value, field) : undefined),
  },
  {
    spelling: 'order',
    respell: (value, field) =>
      field.collection === 'list' && Array.isArray(value) && value.length > 1 ? value.toReversed() : undefined,
  },
];

export async function probeSpellings(study: Study, resource: Resource, fields: Field[]): Promise<void> {
  for (const { spelling, respell, inState } of RESPELLINGS) {
    const side = inState ? 'state' : 'config';
    const respelled = await unmoved(study, resource, side, fields, (field) => {
      const value = valueAt(resource[side], field);
      const other = respell(value, field, study.subject.type);
      return other === value ? undefined : other;
    });
    // A provider that ignores a field in this configuration takes every spelling as equal.
    const ignored = await unmoved(study, resource, 'config', respelled ?? [], (field) =>
      otherValue(study, resource, field),
    );
    for (const field of respelled ?? []) {
      if (ignored && !ignored.includes(field)) study.notebook.about(field).equal.push(spelling);
    }
  }
}

/** Of the fields that `edit` gives a value, those in which the plan sees no change. Undefined if the plan is refused. */
async function unmoved(
  { subject }: Study,
  resource: Resource,
  side: keyof Resource,
  fields: Field[],
  edit: (field: Field) => Data | undefined,
): Promise<Field[] | undefined> {
  const edited = fields.filter((field) => edit(field) !== undefined);
  if (edited.length === 0) return [];
  const changed = edited.reduce((sofar, field) => withValue(sofar, field, edit(field) ?? null), resource[side]);
  const { config, state }: Resource = { ...resource, [side]: changed };
  const outcome = await subject.plan(config, state);
  if (isRefusal(outcome)) return undefined;
  const isReplaced = (field: Field) => outcome.replacePaths.some((path) => overlap(path, field.path));
  return edited.filter((field) => !isReplaced(field) && !subject.moves(field, state, outcome));
}

function otherValue({ sampler }: Study, { config }: Resource, field: Field): Data {
  return wrap(field, sampler.samples(field).find((sample) => sample !== valueAt(config, field)) ?? null);
}

/** Respells plain text, or each text in a list, in attributes with a fitting name. */
function eachText(names: RegExp, respell: (text: string) => string) {
  const isPlain = (value: Data): value is string => typeof value === 'string' && value !== '' && !isJson(value);
  return (value: Data, field: Field): Data | undefined => {
    const texts = Array.isArray(value) ? value : [value];
    if (!names.test(field.name) || !texts.every(isPlain) || texts.every((text) => respell(text) === text))
      return undefined;
    return isPlain(value) ? respell(value) : texts.map(respell);
  };
}

function flipCase(letter: string): string {
  return letter === letter.toUpperCase() ? letter.toLowerCase() : letter.toUpperCase();
}

function selfLink(name: string): string {
  return /^probe\d$/.test(name)
    ? `https://www.googleapis.com/compute/v1/projects/probe-project/global/things/${name}`
    : name;
}

import * as v from 'valibot';
import { ACTIONS } from '../model/change-set.ts';
import { ALERTS, CLASSES, isNoise } from '../model/classes.ts';

// The schema of a catalogue entry and of a team's rule. docs/known-issues.md says what each field means.

const SAMENESS = [
  'case',
  'whitespace',
  'trailing-dot',
  'trailing-slash',
  'comma-list',
  'number',
  'duration',
  'quantity',
  'address',
  'timestamp',
  'version-prefix',
  'short-name',
  'document',
  'order',
  'order-of-shown',
] as const;
export type Sameness = (typeof SAMENESS)[number];

type Literal = string | number | boolean;

export type Test = Literal | Literal[] | Check;

export interface Check {
  is?: 'null' | 'empty' | 'zero' | 'set' | 'unknown' | undefined;
  matches?: string | undefined;
  not?: Test | undefined;
  some?: Test | undefined;
  every?: Test | undefined;
  has?: Record<string, Test> | undefined;
  only?: Record<string, Test> | undefined;
}

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source.replaceAll(/\{\{\w+\}\}/g, 'x')));
  } catch {
    return false;
  }
}

const Text = v.pipe(v.string(), v.trim(), v.nonEmpty());
const Literal = v.union([v.string(), v.number(), v.boolean()]);
const Version = v.pipe(v.string(), v.regex(/^\d+\.\d+\.\d+$/, 'Expected a version such as 3.42.0'));
const Url = v.pipe(v.string(), v.url(), v.startsWith('https://'));
const listOf = <T extends v.GenericSchema>(item: T) => v.pipe(v.array(item), v.nonEmpty());
const Types = listOf(
  v.pipe(v.string(), v.regex(/^[\w*-]+$/, 'Expected a resource type, with * for any run of letters')),
);

const Test: v.GenericSchema<Test> = v.lazy((input) => {
  if (Array.isArray(input)) return listOf(Literal);
  if (typeof input !== 'object') return Literal;
  return v.strictObject({
    is: v.optional(v.picklist(['null', 'empty', 'zero', 'set', 'unknown'])),
    matches: v.optional(v.pipe(v.string(), v.check(isPattern, 'Expected a regular expression'))),
    not: v.optional(Test),
    some: v.optional(Test),
    every: v.optional(Test),
    has: v.optional(v.record(v.string(), Test)),
    only: v.optional(v.record(v.string(), Test)),
  });
});

/** Dotted, or a list of names where one holds a dot. */
const Names = v.union([Text, listOf(v.string())]);

const Where = v.strictObject({
  at: Text,
  in: v.optional(Types),
  before: v.optional(Test),
  after: v.optional(Test),
  changed: v.optional(v.boolean()),
  orHidden: v.optional(v.boolean()),
});
export type Where = v.InferOutput<typeof Where>;

const Clause = v.strictObject({
  path: v.optional(Names),
  change: v.optional(v.picklist(['added', 'removed', 'changed', 'grows', 'shrinks', 'reordered', 'unconfigured'])),
  before: v.optional(Test),
  after: v.optional(Test),
  same: v.optional(v.picklist(SAMENESS)),
  synonyms: v.optional(listOf(v.pipe(v.array(v.string()), v.minLength(2)))),
  where: v.optional(listOf(Where)),
});
export type Clause = v.InferOutput<typeof Clause>;

const ruleFields = {
  id: v.pipe(v.string(), v.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Expected an id such as my-rule')),
  title: Text,
  types: Types,
  actions: v.optional(listOf(v.picklist(ACTIONS))),
  match: listOf(Clause),
  class: v.optional(v.picklist(CLASSES)),
  alerts: v.optional(listOf(v.picklist(ALERTS))),
  assumption: v.optional(Text),
  introduced: v.optional(Version),
  fixed: v.optional(Version),
  warnIfVersionUnknown: v.optional(v.boolean()),
  explanation: Text,
  remedy: v.optional(Text),
  url: v.optional(Url),
  alsoReported: v.optional(listOf(Url)),
};

export const TeamRule = v.pipe(
  v.strictObject(ruleFields),
  v.check(
    (rule) => !isNoise(rule.class) || rule.match.every((clause) => clause.path),
    'A rule that classes a change as noise needs a path in each match',
  ),
);

/** A catalogue entry, less its examples, or a team's rule. */
export type KnownIssue = v.InferOutput<typeof TeamRule> & { byTeam?: true };

/** The changed lines of a plan's text, or the values of a resource where text can't show the case. */
const Example = v.union([
  Text,
  v.strictObject({ before: v.unknown(), after: v.unknown(), configured: v.optional(v.array(v.string())) }),
]);
export type Example = v.InferOutput<typeof Example>;

export const CatalogueFile = v.strictObject({
  ...ruleFields,
  url: Url,
  remedy: Text,
  example: Example,
  lookalike: Example,
});
export type CatalogueFile = v.InferOutput<typeof CatalogueFile>;

// Version 1 of the link format, described in docs/link-format.md. Links outlive releases: a field may be appended to
// a record, and any other change takes a new version. That is why no list of options is imported from the model.
import * as v from 'valibot';
import type { Notice, Source, StateLabel } from '../model/change-set.ts';
import type * as Model from '../model/report.ts';
import { choice, count, lazyList, list, mapped, optional, plain, record, text } from './codec.ts';

export interface LinkDocument {
  source: Source;
  complete: boolean;
  headline: Model.Headline;
  entries: Entry[];
  notices: Notice[];
  providerVersions: { provider: string; version: string }[];
  partOf?: number;
}

export interface Entry {
  row: Omit<Model.Row, 'id' | 'group'>;
  /** How many rows back the first of its group is, which repeats where an id would not. */
  groupOffset: number;
  lines: Model.Line[];
  detail: Model.Detail;
  reviewed?: boolean;
  note?: string;
}

/** Views indent by depth, so a huge one would cost memory that the link's size doesn't show. */
const DEEPEST = 1024;

const flag = optional(choice([true]));
const boolean = choice([false, true]);
const optionalText = optional(text);
const textOrCount = plain(v.union([v.string(), count().schema]));
const url = plain(v.pipe(v.string(), v.startsWith('https://')));
const changeClass = choice(['replacement', 'real', 'server-default', 'cosmetic']);
const alertKind = choice(['needless-replacement', 'hidden-replacement', 'apply-may-fail', 'silently-ignored']);

const issue = record<Model.IssueLink>({
  id: text,
  url,
  title: text,
  explanation: text,
  versions: optionalText,
  alsoReported: optional(list(url)),
});

const remedy = record<Model.Remedy>({
  text,
  snippet: optional(record<NonNullable<Model.Remedy['snippet']>>({ language: choice(['hcl', 'shell']), code: text })),
});

const change = record<Model.Change>({
  path: mapped(
    list(textOrCount),
    (steps) => steps,
    (path: Model.Change['path']) => [...path],
  ),
  gist: text,
  class: changeClass,
  title: text,
  explanation: text,
  basis: record<Model.Change['basis']>({ kind: choice(['plan', 'rule', 'fact', 'issue', 'team']), id: optionalText }),
  incidental: flag,
  forcesReplacement: flag,
  masked: flag,
  issues: list(issue),
  remedies: list(remedy),
  assumption: optionalText,
  hint: optionalText,
  relatedFixes: list(
    record<Model.RelatedFix>({
      kind: choice(['permanent-diff', 'forced-replacement', 'update-ignored']),
      version: text,
      url,
    }),
  ),
  trackerSearch: optional(url),
});

const detail = record<Model.Detail>({
  changes: list(change),
  notes: list(text),
  alerts: list(record<Model.Alert>({ kind: alertKind, message: text })),
  remedies: list(remedy),
  issues: list(issue),
});

/** `after` is absent where it repeats `before`; 0 is a side with no line. */
interface WireLine {
  depth: number;
  before: string | 0;
  after?: string | 0;
  change?: number;
  elided?: true;
}

const side = plain<string | 0>(v.union([v.string(), v.literal(0)]));
const readSide = (value: string | 0) => (value === 0 ? null : value);

const line = mapped<WireLine, Model.Line>(
  record<WireLine>({
    depth: count(DEEPEST),
    before: side,
    after: optional(side),
    change: optional(count()),
    elided: flag,
  }),
  ({ before, after = before, ...rest }) => ({ ...rest, before: readSide(before), after: readSide(after) }),
  ({ depth, before, after, change, elided }) => ({
    depth,
    before: before ?? 0,
    after: after === before ? undefined : (after ?? 0),
    change,
    elided,
  }),
);

/** A module that begins the address is written as the length of the rest, which repeats where the module does not. */
type WireRow = Omit<Entry['row'], 'module'> & { module: string | number };

const wireRow = record<WireRow>({
  address: text,
  module: textOrCount,
  type: text,
  provider: text,
  section: choice(['resources', 'outputs', 'drift', 'data']),
  action: choice(['create', 'update', 'replace', 'delete', 'read', 'forget', 'invoke', 'no-op', 'unknown']),
  verdict: optional(changeClass),
  gist: text,
  alerts: list(alertKind),
  causes: optional(list(record<Model.Cause>({ row: count(), certain: boolean }))),
  losesData: flag,
  unit: optionalText,
  deposed: optionalText,
  imported: flag,
});

const row = mapped<WireRow, Entry['row']>(
  wireRow,
  ({ module, ...rest }) => ({
    ...rest,
    module: typeof module === 'string' ? module : rest.address.slice(0, rest.address.length - module),
  }),
  ({ module, ...rest }) => ({
    ...rest,
    module: module && rest.address.startsWith(module) ? rest.address.length - module.length : module,
  }),
);

const entry = record<Entry>({
  row,
  groupOffset: count(),
  lines: list(line),
  detail,
  reviewed: optional(boolean),
  note: optionalText,
});

const state = record<StateLabel>({ name: text, serial: optional(plain(v.number())) });

export const linkDocument = record<LinkDocument>({
  source: record<Source>({
    kind: choice(['plan', 'states']),
    format: text,
    tool: optionalText,
    states: optional(
      record<NonNullable<Source['states']>>({ before: state, after: state, orderedBy: choice(['user', 'serial']) }),
    ),
  }),
  complete: boolean,
  headline: record<Model.Headline>({
    tone: choice(['incomplete', 'danger', 'real', 'noise', 'empty']),
    verdict: text,
    sentence: text,
  }),
  entries: lazyList(entry),
  notices: list(
    record<Notice>({ level: choice(['incomplete', 'warning', 'info']), message: text, lines: optional(list(text)) }),
  ),
  providerVersions: list(record<LinkDocument['providerVersions'][number]>({ provider: text, version: text })),
  partOf: optional(count()),
});

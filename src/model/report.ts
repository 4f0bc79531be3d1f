import type { Action, Notice, Source } from './change-set.ts';
import type { AlertKind, ChangeClass } from './classes.ts';
import type { Path } from './path.ts';

/**
 * The result of an analysis, and all that the screen, links, exports and CLI are made from. It holds no secret.
 * Everything it returns is plain data. Prose marks code with `backticks`, and has no other markup.
 */
export interface Report {
  summary: Summary;
  detail(row: RowId): Detail;
  /** The whole resource, before and after, aligned. */
  lines(row: RowId): Line[];
}

/** What stands in place of a secret. */
export const MASK = '(sensitive)';

export interface Summary {
  source: Source;
  /** False where changes may be missing; a notice says why. */
  complete: boolean;
  /** False where provider knowledge failed to load, since masking depends on it. */
  shareable: boolean;
  headline: Headline;
  notices: Notice[];
  providerVersions: Record<string, string>;
  /** Worst first within each section. A row's id is its index here. */
  rows: Row[];
}

export interface Headline {
  /** `danger`: something is destroyed or has an alert. `noise`: nothing real changes. `empty`: nothing changes. */
  tone: 'incomplete' | 'danger' | 'real' | 'noise' | 'empty';
  /** A few words, for a title: "Nothing real changes". */
  verdict: string;
  /** "Terraform lists 10 changes. None is real: …" */
  sentence: string;
}

export type RowId = number;

/** `data` holds the data sources of a state pair, which don't count. A plan's deferred reads are `resources`. */
export const SECTIONS = ['resources', 'outputs', 'drift', 'data'] as const;
export type Section = (typeof SECTIONS)[number];

export interface Row {
  id: RowId;
  section: Section;
  /** An output's is `output.NAME`. A fragment's is empty. */
  address: string;
  module: string;
  type: string;
  provider: string;
  action: Action;
  /** Absent for a pure move. A deferred read or an unknown output takes noise from its causes, or is real. */
  verdict?: ChangeClass;
  alerts: AlertKind[];
  /** What changes, in a line: `instance_type: "t3.micro" → "t3.large"`. */
  gist: string;
  /** Rows with the same change share a group: the id of the first of them. */
  group: RowId;
  /** A database, disk, bucket or key is destroyed. */
  losesData?: true;
  /** It is being imported, which makes a plan real whatever the verdict on its attributes. */
  imported?: true;
  /** The changes that this one follows from directly. */
  causes?: Cause[];
  unit?: string;
  deposed?: string;
}

export interface Cause {
  row: RowId;
  /** False where it is inferred rather than traced through the configuration: say "probably". */
  certain: boolean;
}

export interface Detail {
  /** What apply will do to the resource and why, a sentence each. */
  notes: string[];
  alerts: Alert[];
  changes: Change[];
  /** For the resource as a whole: `moved` blocks, `-replace`. */
  remedies: Remedy[];
  /** Known issues about the action itself, such as a delete that fails. */
  issues: IssueLink[];
}

export interface Alert {
  kind: AlertKind;
  message: string;
}

export interface Change {
  path: Path;
  class: ChangeClass;
  /** Shown dimmed, and left out of the verdict. */
  incidental?: true;
  forcesReplacement?: true;
  /** Some of the value is masked. */
  masked?: true;
  /** `"t3.micro" → "t3.large"`, or `adds s3:PutObject`. */
  gist: string;
  /** A few words to stand beside the line: "Same policy, reordered". */
  title: string;
  /** Why it has this class. */
  explanation: string;
  /** What decided the class: a rule's or an entry's id goes with it. */
  basis: { kind: 'plan' | 'rule' | 'fact' | 'issue' | 'team'; id?: string };
  /** What the class rests on that the input doesn't show. */
  assumption?: string;
  /** On a real change that looks like noise: what would settle it. */
  hint?: string;
  issues: IssueLink[];
  /** From the providers' changelogs. They never change a class. */
  relatedFixes: RelatedFix[];
  /** A search of the provider's tracker, offered where no known issue matches. */
  trackerSearch?: string;
  remedies: Remedy[];
}

export interface IssueLink {
  /** The catalogue entry's id. */
  id: string;
  url: string;
  title: string;
  explanation: string;
  /** "Fixed in 3.42.0; you have 3.25.0." */
  versions?: string;
  /** Other threads about the same diff. */
  alsoReported?: string[];
}

export interface RelatedFix {
  kind: 'permanent-diff' | 'forced-replacement' | 'update-ignored';
  version: string;
  url: string;
}

export interface Remedy {
  text: string;
  snippet?: { language: 'hcl' | 'shell'; code: string };
}

/** One row of the side-by-side view, HCL-shaped. A side that is null has no line here. */
export interface Line {
  /** Indentation level; the text carries none. Lines of multi-line strings keep their own on top of it. */
  depth: number;
  before: string | null;
  after: string | null;
  /** Index into the detail's `changes`. It alone says that a line changed: two masks read alike. */
  change?: number;
  /** The line only says that unchanged lines are left out here. */
  elided?: true;
}

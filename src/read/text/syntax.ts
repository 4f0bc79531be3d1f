import type { Value } from '../../model/value.ts';

export type Marker = '' | '+' | '-' | '~';

/** An attribute, a block or a list element, as it is printed: `~ key = term -> next`. */
export interface Entry {
  marker: Marker;
  /** Where the text after the marker starts. */
  column: number;
  /** A list element has none. */
  key: string | undefined;
  /** A quoted key belongs to a map. */
  quoted: boolean;
  block: boolean;
  /** Of a block that is one of a map of blocks. */
  label: string | undefined;
  term: Term;
  next: Term | undefined;
  forcesReplacement: boolean;
  /** The side that is sensitive, where only the mark changes. */
  markedOnly: 'before' | 'after' | undefined;
}

export type Term = Plain | Withheld | Hidden | Container | Heredoc;

export interface Plain {
  kind: 'plain';
  value: Value;
}

export interface Withheld {
  kind: 'sensitive' | 'unread' | 'write-only';
}

/** `# (2 unchanged attributes hidden)` */
export interface Hidden {
  kind: 'hidden';
  count: number;
  blocks: number;
}

export interface Container {
  kind: 'object' | 'list' | 'json';
  entries: Entry[];
  /** Its entries are on the lines that follow. */
  open: boolean;
}

export interface Heredoc {
  kind: 'heredoc';
  before: string;
  after: string;
}

export function newEntry(marker: Marker, column: number, term: Term): Entry {
  return {
    marker,
    column,
    key: undefined,
    quoted: false,
    block: false,
    label: undefined,
    term,
    next: undefined,
    forcesReplacement: false,
    markedOnly: undefined,
  };
}

export function isContainer(term: Term): term is Container {
  return term.kind === 'object' || term.kind === 'list' || term.kind === 'json';
}

/** The term that goes on below its line, if any. */
export function openTerm({ term, next }: Entry): Container | Heredoc | undefined {
  const last = next ?? term;
  return last.kind === 'heredoc' || (isContainer(last) && last.open) ? last : undefined;
}

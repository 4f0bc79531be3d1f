import type { DiffNode } from '../diff/node.ts';
import type { Place } from '../diff/place.ts';
import type { Subject } from './subject.ts';

/** A proof that some differences are noise. docs/rules.md is generated from the prose. */
export interface Rule {
  id: string;
  /** A few words to stand beside the changed line. */
  title: string;
  class: 'cosmetic' | 'server-default';
  /** Why it is safe. */
  why: string;
  where: string;
  /** How to make the diff go away. */
  remedy: string;
  /** What it rests on that the input may not show. */
  assumption?: string;
  /** Only for resource types that match. */
  types?: RegExp;

  /** Only at such places. It is asked once for each place, and the hooks below see nothing else. */
  at?(place: Place, provider: string): boolean;

  /** Whether this difference is noise. */
  covers?(node: DiffNode, subject: Subject): boolean;
  /** One spelling for all that mean the same as `text`, or nothing where the rule doesn't apply. */
  spelling?(text: string, node: DiffNode, subject: Subject): string | undefined;
  /** A last check of two texts with one spelling, for rules whose spelling loses something. */
  confirms?(before: string, after: string, subject: Subject): boolean;
  /** Whether the order of this list means nothing. */
  unordered?(list: DiffNode, subject: Subject): boolean;
  /** Whether a lone value here stands for a list of it. */
  takesOneOrMany?(node: DiffNode, subject: Subject): boolean;
}

import { openDocument } from '../../diff/document.ts';
import { fingerprint } from '../../diff/likeness.ts';
import type { DiffNode } from '../../diff/node.ts';
import type { Clause, Sameness } from '../../knowledge/known-issue.ts';
import { equal } from '../../model/equal.ts';
import type { Value } from '../../model/value.ts';
import { scalarText } from '../scope.ts';
import * as spellings from '../spellings.ts';

const SPELLINGS: Partial<Record<Sameness, (text: string) => string | undefined>> = {
  case: (text) => text.toLowerCase(),
  whitespace: (text) => text.trim().replaceAll(/\s+/g, ' ').replaceAll('> <', '><'),
  'trailing-dot': (text) => text.replace(/\.$/, ''),
  'trailing-slash': (text) => text.replace(/\/$/, ''),
  'comma-list': spellings.commaList,
  number: spellings.decimal,
  duration: spellings.durationOrSeconds,
  quantity: spellings.quantity,
  address: spellings.ipRange,
  timestamp: spellings.instant,
  'short-name': spellings.shortName,
};

/** One spelling for the texts that a clause takes as the same. */
export function spell({ same, synonyms }: Clause, text: string): string | undefined {
  if (synonyms) return synonyms.find((words) => words.includes(text))?.[0];
  return same && SPELLINGS[same]?.(text);
}

export function isAboutOrder({ same, change }: Clause): boolean {
  return same === 'order' || same === 'order-of-shown' || change === 'reordered';
}

/** A list whose elements, as far as they are shown, only changed places. */
export function isPermutation({ before, after, difference }: DiffNode): boolean {
  if (difference === 'order') return true;
  if (!Array.isArray(before) || !Array.isArray(after) || before.length !== after.length) return false;
  const sorted = (list: Value[]) => list.map((item) => fingerprint(item)).sort();
  return equal(sorted(before), sorted(after));
}

/** Whether the sides of a node are the same, as the clause's `same` or `synonyms` means it. */
export function areSame(clause: Clause, node: DiffNode): boolean {
  if (isAboutOrder(clause)) return isPermutation(node);
  if (!clause.same && !clause.synonyms) return true;
  if (clause.same === 'document') {
    const [before, after] = [openDocument(node.before), openDocument(node.after)];
    return before !== undefined && after !== undefined && equal(before.content, after.content);
  }
  if (clause.same === 'whitespace' && node.language === 'json') return node.difference === 'layout';

  const [before, after] = [scalarText(node.before), scalarText(node.after)];
  if (before === undefined || after === undefined) return false;
  if (clause.same === 'short-name') return spellings.isShortFor(before, after);
  if (clause.same === 'version-prefix')
    return spellings.isVersionPrefix(before, after) || spellings.isVersionPrefix(after, before);
  const spelling = spell(clause, before);
  return spelling !== undefined && spelling === spell(clause, after);
}

import type { Guide } from '../diff/diff.ts';
import { expand } from '../diff/expand.ts';
import { fingerprint } from '../diff/likeness.ts';
import { childNode, type DiffNode } from '../diff/node.ts';
import type { Clause } from '../knowledge/known-issue.ts';
import { isNoise } from '../model/classes.ts';
import { isMap, isZero } from '../model/value.ts';
import { issuesUnder } from './issues.ts';
import { holdsElsewhere, isAtPath } from './match/clause.ts';
import { isAboutOrder, spell } from './match/sameness.ts';
import { isParsed } from './parsed.ts';
import { scalarText } from './scope.ts';
import type { Subject } from './subject.ts';

/** Lets the diff align a resource by what its rules and known issues say. */
export function guideFor(subject: Subject): Guide {
  const { rules } = subject;
  const noiseClauses = (node: DiffNode, fits: (clause: Clause) => boolean) =>
    issuesUnder(node, subject)
      .flatMap((issue) => (isNoise(issue.class) ? issue.match : []))
      .filter((clause) => fits(clause) && isAtPath(clause, node) && holdsElsewhere(clause, node, subject));

  return {
    ordering(list) {
      const clauses = noiseClauses(list, isAboutOrder);
      if (clauses.some(({ same }) => same === 'order-of-shown')) return 'shown-only';
      return clauses.length > 0 || rules.some((rule) => rule.unordered?.(list, subject)) ? 'unordered' : 'ordered';
    },
    // Objects in a document are many, and have words enough to be paired by.
    spell: (list, element) =>
      list.document && isMap(element) ? undefined : spelled(childNode(list, 0, element, element), subject),
    takesOneOrMany: (node) => rules.some((rule) => rule.takesOneOrMany?.(node, subject)),
    parses: (node) => isParsed(node, subject) || noiseClauses(node, ({ same }) => same === 'document').length > 0,
  };
}

/** A value with every known respelling undone and its zero members left out. */
function spelled(node: DiffNode, subject: Subject): string {
  const parts = expand(node)?.filter(({ after }) => !isZero(after));
  if (parts)
    return `{${parts
      .map((part) => `${part.role === 'element' ? '' : part.step}=${spelled(part, subject)}`)
      .sort()
      .join()}}`;
  let text = scalarText(node.after);
  if (text === undefined) return fingerprint(node.after);
  for (const issue of issuesUnder(node, subject)) {
    for (const clause of issue.match)
      if ((clause.same ?? clause.synonyms) && isAtPath(clause, node)) text = spell(clause, text) ?? text;
  }
  for (const rule of subject.rules) text = rule.spelling?.(text, node, subject) ?? text;
  return text;
}

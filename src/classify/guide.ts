import type { Guide } from '../diff/diff.ts';
import type { DiffNode } from '../diff/node.ts';
import type { Clause } from '../knowledge/known-issue.ts';
import { isNoise } from '../model/classes.ts';
import { holdsElsewhere, isAtPath } from './match/clause.ts';
import { isAboutOrder, spell } from './match/sameness.ts';
import { isParsed } from './parsed.ts';
import type { Subject } from './subject.ts';

/** Lets the diff align a resource by what its rules and known issues say. */
export function guideFor(subject: Subject): Guide {
  const { rules, issues } = subject;
  const noiseClauses = (node: DiffNode, fits: (clause: Clause) => boolean) =>
    issues
      .flatMap((issue) => (isNoise(issue.class) ? issue.match : []))
      .filter((clause) => fits(clause) && isAtPath(clause, node) && holdsElsewhere(clause, node, subject));

  return {
    ordering(list) {
      const clauses = noiseClauses(list, isAboutOrder);
      if (clauses.some(({ same }) => same === 'order-of-shown')) return 'shown-only';
      return clauses.length > 0 || rules.some((rule) => rule.unordered?.(list, subject)) ? 'unordered' : 'ordered';
    },
    spell(list, element) {
      if (typeof element !== 'string') return undefined;
      let text = element;
      for (const rule of rules) text = rule.spelling?.(text, list, subject) ?? text;
      for (const issue of issues) {
        for (const clause of issue.match) if (isAtPath(clause, list)) text = spell(clause, text) ?? text;
      }
      return text;
    },
    takesOneOrMany: (node) => rules.some((rule) => rule.takesOneOrMany?.(node, subject)),
    parses: (node) => isParsed(node, subject) || noiseClauses(node, ({ same }) => same === 'document').length > 0,
  };
}

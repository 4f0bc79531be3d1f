import { isEmpty } from '../../model/value.ts';
import type { Rule } from '../rule.ts';

export const nullOrEmpty: Rule = {
  id: 'null-or-empty',
  title: 'Null and empty are the same',
  class: 'cosmetic',
  why: "For a provider's attribute, null and an empty list or map both say that there are no elements.",
  where:
    'Attributes. Not inside documents, maps or dynamic values, and never for an empty block, which can mean "allow all".',
  remedy: 'Apply once, or write the empty value the way the state has it.',
  at: ({ role, facts, members }) => role === 'attribute' && facts?.shape !== 'dynamic' && members === undefined,
  covers: ({ difference, before, after }) => difference !== 'mark' && isEmpty(before) && isEmpty(after),
};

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
  covers: (node) =>
    node.role === 'attribute' &&
    node.difference !== 'mark' &&
    node.facts?.shape !== 'dynamic' &&
    node.members === undefined &&
    isEmpty(node.before) &&
    isEmpty(node.after),
};

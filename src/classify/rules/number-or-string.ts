import type { Rule } from '../rule.ts';
import { scalarText } from '../scope.ts';

export const numberOrString: Rule = {
  id: 'number-or-string',
  title: 'The same value, quoted or not',
  class: 'cosmetic',
  why: 'An attribute has one type, and Terraform converts `8080` and `"8080"` to it alike. The two differ only where the provider\'s schema changed.',
  where: 'Attributes. Not inside documents or dynamic values, where the type is part of the value.',
  remedy: 'Apply once.',
  at: (place) => place.isSchemaValue,
  covers({ difference, before, after }) {
    const text = difference === 'changed' ? scalarText(before) : undefined;
    return text !== undefined && text === scalarText(after);
  },
};

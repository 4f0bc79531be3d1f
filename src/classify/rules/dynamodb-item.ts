import { inDocument } from '../parsed.ts';
import type { Rule } from '../rule.ts';
import { decimal } from '../spellings.ts';

export const dynamodbItem: Rule = {
  id: 'dynamodb-item',
  title: 'Same item',
  class: 'cosmetic',
  why: "DynamoDB doesn't keep the order of a set, nor the trailing zeros of a number.",
  where: 'The `SS`, `NS`, `BS` and `N` values of a table item. An `L` value keeps its order.',
  remedy: 'Write the item as the state has it.',
  types: /^aws_dynamodb_table_item$/,
  at: (place) => inDocument(place),
  unordered: ({ place }) => /^[SNB]S$/.test(place.name),
  spelling: (text, { place }) => (/^NS?$/.test(place.name) ? decimal(text) : undefined),
};

import type { Rule } from '../rule.ts';
import { isAt } from '../scope.ts';
import { commaList as spell } from '../spellings.ts';

const SETS = /^(aws_a?lb_target_group\.health_check\.matcher|azurerm_cosmosdb_account\.ip_range_filter)$/;

export const commaList: Rule = {
  id: 'comma-list',
  title: 'Same items, another order',
  class: 'cosmetic',
  why: 'The service splits the text at its commas and treats the items as a set.',
  where: 'Health check status codes and Cosmos DB address filters.',
  remedy: 'Write the items in the order that the state has them.',
  types: /^(aws|azurerm)_/,
  spelling: (text, node, subject) => (isAt(node, subject, SETS) ? spell(text) : undefined),
};

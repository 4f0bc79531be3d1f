import { anyOf } from '../places.ts';
import type { Rule } from '../rule.ts';
import { isAt } from '../scope.ts';
import { commaList as spell } from '../spellings.ts';

const STATUS_CODES = /^aws_a?lb_target_group\.health_check\.matcher$/;
const SETS = anyOf('azurerm_cosmosdb_account.ip_range_filter', 'aws_api_gateway_authorizer.identity_source');
const SCOPES = /^provider_details,authorize_scopes$/;

function everyCode(range: string, first: string, last: string): string {
  const length = Number(last) - Number(first) + 1;
  return length > 0 ? Array.from({ length }, (_, i) => Number(first) + i).join() : range;
}

export const commaList: Rule = {
  id: 'comma-list',
  title: 'Same items, another order',
  class: 'cosmetic',
  why: 'The service splits the text at its commas or spaces and treats the items as a set.',
  where:
    'Health check status codes, listed or as a range, authorizer identity sources, Cognito scopes and Cosmos DB address filters.',
  remedy: 'Write the items in the order that the state has them.',
  types: /^(aws|azurerm)_/,
  spelling(text, node, subject) {
    if (isAt(node, subject, STATUS_CODES)) return spell(text.replaceAll(/\b(\d{1,3})-(\d{1,3})\b/g, everyCode));
    if (SCOPES.test(node.names.join())) return spell(text.replaceAll(/,? +/g, ','));
    return isAt(node, subject, SETS) ? spell(text) : undefined;
  },
};

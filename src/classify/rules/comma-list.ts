import { anyOf, isAt } from '../places.ts';
import type { Rule } from '../rule.ts';
import { scalarText, steadySibling } from '../scope.ts';
import { commaList as spell } from '../spellings.ts';

const STATUS_CODES = /^aws_a?lb_target_group\.health_check\.matcher$/;
const SETS = anyOf(
  'aws_api_gateway_authorizer.identity_source',
  'aws_a?lb_listener.routing_http_response_access_control_(allow|expose)_(headers|methods)_header_value',
  'azurerm_cosmosdb_account.ip_range_filter',
);
const DATABASE_SETTINGS = anyOf(
  'aws_(db|rds_cluster)_parameter_group.parameter.value',
  'azurerm_*sql*_configuration.value',
);
const SETS_OF_WORDS = /^(sql_mode|log_output|azure\.extensions|rds\.allowed_extensions)$/;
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
    'Health check status codes, listed or as a range, authorizer identity sources, CORS lists, Cognito scopes, SQL modes, allowed extensions and Cosmos DB address filters.',
  remedy: 'Write the items in the order that the state has them.',
  types: /^(aws|azurerm)_/,
  at: (place) =>
    [STATUS_CODES, SETS, DATABASE_SETTINGS].some((pattern) => isAt(place, pattern)) || SCOPES.test(place.names.join()),
  spelling(text, node) {
    if (isAt(node.place, STATUS_CODES)) return spell(text.replaceAll(/\b(\d{1,3})-(\d{1,3})\b/g, everyCode));
    if (SCOPES.test(node.names.join())) return spell(text.replaceAll(/,? +/g, ','));
    if (!isAt(node.place, DATABASE_SETTINGS)) return spell(text);
    return SETS_OF_WORDS.test(scalarText(steadySibling(node, 'name')) ?? '') ? spell(text.toLowerCase()) : undefined;
  },
};

import { anyOf, isAt, isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';

const CASELESS = anyOf(
  'aws_(db_instance|(rds|docdb|neptune)_cluster*|elasticache_(cluster|replication_group)).*(parameter|subnet|option)_group_name',
  'aws_a?lb_listener_rule.condition.(http_header.(http_header_name|values)|query_string.(key|value))',
  '*.**.cors*.((allow|allowed|expose|exposed)_headers|response_header)',
  'aws_cloudfront_*.**.((access_control_(allow|expose)_)?headers.items|forwarded_values.headers|remove_headers_config.items.header)',
  'aws_cloudfront_distribution.origin.custom_header.name',
  'aws_glue_(catalog_(database|table).name|(catalog_table|crawler).database_name)',
  'aws_lambda_(layer_version_)?permission.action',
  'aws_(db|rds_cluster)_parameter_group.parameter.name',
  'aws_iam_openid_connect_provider.thumbprint_list',
  'azurerm_*.**.(*thumbprint|metric_namespace|subresource_names)',
  'azurerm_role_definition.permissions.*actions',
  'azurerm_role_assignment.role_definition_name',
  'azurerm_key_vault*.**.*_permissions',
  'google_compute_*.**.(include_http_headers|*_headers_to_remove|header_matches.header_name)',
);
const MEMBERS = /^members?$/;
/** Federated principals keep their case. */
const GOOGLE_ACCOUNT = /^(user|group|serviceAccount|domain):/;

export const nameCase: Rule = {
  id: 'name-case',
  title: 'Same name, another case',
  class: 'cosmetic',
  why: 'The service compares this name without regard to case, or stores it in lower case.',
  where:
    'HTTP header names, load balancer header and query conditions, thumbprints, RDS and ElastiCache group names, Glue databases and tables, Google accounts, and Azure operations, roles and namespaces. Not paths or user names.',
  remedy: 'Write the name in the case that the state has.',
  types: /^(aws|azurerm|google)_/,
  at: (place) => isAttribute(place, MEMBERS) || isAt(place, CASELESS),
  spelling: (text, { place }) =>
    !MEMBERS.test(place.name) || GOOGLE_ACCOUNT.test(text) ? text.toLowerCase() : undefined,
};

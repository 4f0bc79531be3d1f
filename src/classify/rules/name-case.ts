import { anyOf } from '../places.ts';
import type { Rule } from '../rule.ts';
import { isAt } from '../scope.ts';

const CASELESS = anyOf(
  'aws_(db_instance|(rds|docdb|neptune)_cluster*|elasticache_(cluster|replication_group)).*(parameter|subnet|option)_group_name',
  'aws_a?lb_listener_rule.condition.(http_header.(http_header_name|values)|query_string.(key|value))',
  'aws_(apigatewayv2_api.cors_configuration|lambda_function_url.cors).(allow|expose)_headers',
  'aws_(db|rds_cluster)_parameter_group.parameter.name',
  'aws_iam_openid_connect_provider.thumbprint_list',
  'azurerm_*.**.(*thumbprint|metric_namespace|subresource_names)',
  'azurerm_role_definition.permissions.*actions',
  'azurerm_role_assignment.role_definition_name',
  'azurerm_key_vault*.**.*_permissions',
);

export const nameCase: Rule = {
  id: 'name-case',
  title: 'Same name, another case',
  class: 'cosmetic',
  why: 'The service compares this name without regard to case, or stores it in lower case.',
  where:
    'HTTP header names, load balancer header and query conditions, thumbprints, RDS and ElastiCache group names, and Azure operations, roles and namespaces. Not paths or user names.',
  remedy: 'Write the name in the case that the state has.',
  types: /^(aws|azurerm)_/,
  spelling: (text, node, subject) => (isAt(node, subject, CASELESS) ? text.toLowerCase() : undefined),
};

import { isInDocumentAt } from '../parsed.ts';
import { anyOf } from '../places.ts';
import type { Rule } from '../rule.ts';

const SETS = anyOf(
  'aws_(api_gateway_(model|rest_api)|apigatewayv2_(model|api)|schemas_schema).**.(required|enum)',
  'aws_api_?gateway*_api.body.(paths.*(.*)?.(parameters|tags|consumes|produces)|schemes|x-amazon-apigateway-(binary-media-types|cors.*))',
  'aws_cloudwatch_log_index_policy.policy_document.Fields',
  'aws_cloudwatch_contributor_insight_rule.rule_definition.(LogGroupNames|Contribution.Filters(.(In|NotIn|StartsWith))?)',
  'aws_cloudformation_stack*.template_body.(Resources.*.DependsOn|Parameters.*.AllowedValues|Resources.*.Properties.Tags)',
  'aws_cloudwatch_log_*_policy.policy_document.Statement.DataIdentifier',
  'aws_ecr_*.*policy.rules(.selection.tag(Prefix|Pattern)List)?',
  'aws_opensearchserverless_*_policy.policy.(Principal|SourceVPCEs|Rules(.(Resource|Permission))?)',
  'aws_resourcegroups_group.resource_query.query.(ResourceTypeFilters|TagFilters(.Values)?)',
  'aws_sqs_queue*.redrive_allow_policy.sourceQueueArns',
  'aws_ssm_document.content.parameters.*.allowedValues',
  'azurerm_policy_definition.policy_rule.(if.**.(in|notIn|allOf|anyOf)|then.details.roleDefinitionIds)',
  'azurerm_policy_*definition.parameters.*.allowedValues',
  'azurerm_*_template_deployment.template_content.(resources.dependsOn|parameters.*.allowedValues)',
);

/** What lies under these is data, whatever its keys are called. */
const SAMPLES = /^(examples?|default|const)$/;

export const documentSets: Rule = {
  id: 'document-sets',
  title: 'Same members in a document, another order',
  class: 'cosmetic',
  why: "The document's grammar makes this list a set, or ranks its elements by a priority written inside.",
  where:
    'Required properties and allowed values in schemas and templates, dependencies, ECR lifecycle rules, redrive sources, OpenSearch Serverless policies and Azure Policy conditions.',
  remedy: 'Write the elements in the order that the state has them.',
  types: /^(aws|azurerm)_/,
  at: (place) => isInDocumentAt(place, SETS) && !place.names.some((name) => SAMPLES.test(name)),
  unordered: () => true,
};

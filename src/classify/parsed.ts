import { perPlace, type Place } from '../diff/place.ts';
import { anyOf, type Pattern } from './places.ts';

/** Attributes whose bytes reach a machine, a file or a program, whatever they look like. */
const BYTES = /user_?data|custom_data|cloud_?init|script|secret|password|plaintext|base64|^key_vault_/;

/** Types whose every string is the user's own data. */
const STORES =
  /^(terraform_data|(null|local|random|tls|time|external|archive|template|cloudinit)_.*|.*_(object|blob|file))$/;

const DOCUMENTS = new RegExp(
  [
    'policy|policies|permissions|json|yaml|definitions?|event_pattern|schema|manifest|criteria|properties|build_?spec',
    '^(dashboard_body|template_body|template_content|parameters_content|input|item|model|spec|values|rules|dashboard)$',
    '^(metadata|settings|protected_settings|configuration|configuration_values|configurations|config|profile)$',
  ].join('|'),
);

/** Inside a block, these are an HTTP message and a command line. */
const TOP_LEVEL_DOCUMENTS = /^(body|parameters)$/;

/** Documents under a name that holds bytes elsewhere. */
const PARSED = anyOf(
  'aws_(ssm_document|organizations_(resource_)?policy|connect_contact_flow(_module)?|schemas_schema|sagemaker_model_card).content',
  'aws_(imagebuilder_(component|workflow)|prometheus_rule_group_namespace).data',
  'aws_(lambda_event_source_mapping|pipes_pipe).**.filter.pattern',
  'aws_codepipeline.stage.action.configuration.ParameterOverrides',
  'aws_amplify_app.custom_headers',
  'aws_dms_replication_(task|config).(table_mappings|*_settings)',
  'aws_fms_policy.*.managed_service_data',
  'aws_config_config_rule.input_parameters',
  'aws_evidently_segment.pattern',
  'aws_osis_pipeline.pipeline_configuration_body',
  'aws_prometheus_scraper.scrape_configuration',
  'aws_redshift_parameter_group.parameter.value',
  'aws_resourcegroups_group.resource_query.query',
  'aws_route53_traffic_policy.document',
  'azurerm_managed_application_definition.main_template',
  'google_bigtable_gc_policy.gc_rules',
  'google_endpoints_service.(grpc|openapi)_config',
  'google_workflows_workflow.source_contents',
);

/** Any change to the input calls the function again. */
const INVOCATIONS = /^aws_lambda_invocation$/;

export function holdsBytes({ name }: Place): boolean {
  return BYTES.test(name);
}

/** Whether the service reads the string here as a document, so that its layout means nothing. */
export const isParsed = perPlace((place): boolean => {
  if (STORES.test(place.type) || INVOCATIONS.test(place.type)) return false;
  if (!place.document && PARSED.test(place.dotted)) return true;
  if (!place.isSchemaValue || holdsBytes(place)) return false;
  return (
    DOCUMENTS.test(place.name) || TOP_LEVEL_DOCUMENTS.test(place.names.join()) || !!place.facts?.equal.includes('json')
  );
});

/** Whether a place lies in a document that the service parses, held by an attribute with such a name. */
export function inDocument({ document }: Place, attribute?: RegExp): boolean {
  return document !== undefined && attribute?.test(document.name) !== false && isParsed(document);
}

/** Whether it lies in such a document and fits a pattern, written `type.attribute.path.in.document`. */
export function isInDocumentAt(place: Place, pattern: Pattern): boolean {
  return inDocument(place) && pattern.test(place.dotted);
}

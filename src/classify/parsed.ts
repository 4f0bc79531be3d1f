import { isSchemaValue, nameOf, type DiffNode } from '../diff/node.ts';
import { cached } from '../model/collections.ts';
import { anyOf, placeOf } from './places.ts';
import type { Subject } from './subject.ts';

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

export function holdsBytes(node: DiffNode): boolean {
  return BYTES.test(nameOf(node));
}

/** Whether the service reads this string as a document, so that its layout means nothing. */
export function isParsed(node: DiffNode, subject: Subject): boolean {
  const { type } = subject.resource;
  if (STORES.test(type) || INVOCATIONS.test(type)) return false;
  if (!node.document && PARSED.test(placeOf(node, subject))) return true;
  if (!isSchemaValue(node)) return false;
  const name = nameOf(node);
  if (BYTES.test(name)) return false;
  return DOCUMENTS.test(name) || TOP_LEVEL_DOCUMENTS.test(node.names.join()) || !!node.facts?.equal.includes('json');
}

const parsedDocuments = new WeakMap<DiffNode, boolean>();

/** Whether a node lies in a document that the service parses, held by an attribute with such a name. */
export function inDocument({ document }: DiffNode, subject: Subject, attribute?: RegExp): boolean {
  if (!document || attribute?.test(nameOf(document)) === false) return false;
  return cached(parsedDocuments, document, () => isParsed(document, subject));
}

/** Whether a node lies in such a document and at such a place, written `type.attribute.path.in.document`. */
export function isInDocumentAt(node: DiffNode, subject: Subject, place: RegExp): boolean {
  return inDocument(node, subject) && place.test(placeOf(node, subject));
}

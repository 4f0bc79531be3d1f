import { isSchemaValue, nameOf, type DiffNode } from '../diff/node.ts';
import type { Subject } from './subject.ts';

/** Attributes whose bytes reach a machine, a file or a program, whatever they look like. */
const BYTES =
  /user_?data|custom_data|cloud_?init|script|secret|password|plaintext|base64|^(value|insecure_value|data|content|source|code|description|key_vault_.*)$/;

/** Types whose every string is the user's own data. */
const STORES =
  /^(terraform_data|(null|local|random|tls|time|external|archive|template|cloudinit)_.*|.*_(object|blob|file))$/;

const DOCUMENTS = new RegExp(
  [
    'policy|policies|permissions|json|yaml|definitions?|pattern|schema|manifest|criteria|properties',
    '^(body|dashboard_body|template_body|template_content|parameters_content|input|item|model|spec|values|rules|dashboard)$',
    '^(parameters|metadata|settings|protected_settings|configuration|configuration_values|configurations|config|profile)$',
  ].join('|'),
);

const PARSED_CONTENT = /^aws_(ssm_document|organizations_policy|organizations_resource_policy)$/;

/** Whether the service reads this string as a document, so that its layout means nothing. */
export function isParsed(node: DiffNode, { resource: { type } }: Subject): boolean {
  if (!isSchemaValue(node) || STORES.test(type)) return false;
  const name = nameOf(node);
  if (name === 'content' && PARSED_CONTENT.test(type)) return true;
  return !BYTES.test(name) && (DOCUMENTS.test(name) || node.facts?.equal.includes('json') === true);
}

/** Whether a node lies in a document that the service parses, held by an attribute with such a name. */
export function inDocument(node: DiffNode, subject: Subject, attribute = /./): boolean {
  return node.document !== undefined && attribute.test(nameOf(node.document)) && isParsed(node.document, subject);
}

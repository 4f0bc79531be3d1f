import { nameOf } from '../../diff/node.ts';
import { isInDocumentAt } from '../parsed.ts';
import { anyOf } from '../places.ts';
import type { Rule } from '../rule.ts';
import { isAt, loneValue } from '../scope.ts';

const BIGQUERY_COLUMN = anyOf('google_bigquery_table.**.schema(.fields){0,}.(type|mode|description)');
const BIGQUERY_ALIASES = new Map(
  Object.entries({
    INT64: 'INTEGER',
    FLOAT64: 'FLOAT',
    BOOL: 'BOOLEAN',
    STRUCT: 'RECORD',
    DECIMAL: 'NUMERIC',
    BIGDECIMAL: 'BIGNUMERIC',
  }),
);
const BIGQUERY_DEFAULTS = new Map(Object.entries({ mode: 'NULLABLE', description: '' }));

const ARM_TYPE = anyOf(
  'azurerm_*(_template_deployment.template_content.(parameters|outputs)|policy*_definition.parameters).*.type',
);
const GLUE_TYPE = anyOf('aws_glue_catalog_table.(storage_descriptor.columns|partition_keys).type');

export const schemaTypes: Rule = {
  id: 'schema-types',
  title: 'Same type, another name',
  class: 'cosmetic',
  why: 'Type names are read in any case. BigQuery also has two names for some types, and takes a column with no mode as `NULLABLE`.',
  where: 'BigQuery schemas, simple Glue column types, and the parameters of ARM templates and Azure policies.',
  remedy: 'Write the type as the state has it.',
  types: /^(google_bigquery|aws_glue|azurerm)_/,
  spelling(text, node, subject) {
    if (nameOf(node) === 'description' || !/^[\w(),]+$/.test(text)) return undefined;
    const word = text.toUpperCase();
    if (isInDocumentAt(node, subject, BIGQUERY_COLUMN)) return BIGQUERY_ALIASES.get(word) ?? word;
    return isInDocumentAt(node, subject, ARM_TYPE) || isAt(node, subject, GLUE_TYPE) ? word : undefined;
  },
  covers(node, subject) {
    const value = loneValue(node);
    return (
      value !== undefined &&
      value === BIGQUERY_DEFAULTS.get(nameOf(node)) &&
      isInDocumentAt(node, subject, BIGQUERY_COLUMN)
    );
  },
};

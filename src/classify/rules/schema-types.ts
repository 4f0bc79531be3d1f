import { isInDocumentAt } from '../parsed.ts';
import { anyOf, isAt } from '../places.ts';
import type { Rule } from '../rule.ts';
import { loneValue } from '../scope.ts';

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
  at: (place) => isInDocumentAt(place, BIGQUERY_COLUMN) || isInDocumentAt(place, ARM_TYPE) || isAt(place, GLUE_TYPE),
  spelling(text, { place }) {
    if (place.name === 'description' || !/^[\w(),]+$/.test(text)) return undefined;
    const word = text.toUpperCase();
    return isInDocumentAt(place, BIGQUERY_COLUMN) ? (BIGQUERY_ALIASES.get(word) ?? word) : word;
  },
  covers(node) {
    const value = loneValue(node);
    return (
      value !== undefined &&
      value === BIGQUERY_DEFAULTS.get(node.place.name) &&
      isInDocumentAt(node.place, BIGQUERY_COLUMN)
    );
  },
};

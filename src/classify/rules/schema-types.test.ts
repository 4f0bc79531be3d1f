import { editJson, testRule } from '../../testing/rule-tester.ts';
import { schemaTypes } from './schema-types.ts';

const column = (before, after) =>
  editJson('google_bigquery_table', 'schema', [{ name: 'a', ...before }], [{ name: 'a', ...after }]);
const parameter = (before, after) =>
  editJson(
    'azurerm_resource_group_template_deployment',
    'template_content',
    { parameters: { a: before } },
    { parameters: { a: after } },
  );

testRule(schemaTypes, {
  noise: {
    'an alias': column({ type: 'INTEGER' }, { type: 'int64' }),
    'the default mode': column({ mode: 'NULLABLE' }, {}),
    'an ARM type': parameter({ type: 'String' }, { type: 'string' }),
  },
  real: {
    'another type': column({ type: 'INTEGER' }, { type: 'FLOAT64' }),
    'a required column': column({ mode: 'REQUIRED' }, {}),
    'a description': column({ description: 'Id' }, { description: 'ID' }),
    'a default value': parameter({ defaultValue: 'A' }, { defaultValue: 'a' }),
  },
});

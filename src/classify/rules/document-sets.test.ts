import { editJson, testRule } from '../../testing/rule-tester.ts';
import { documentSets } from './document-sets.ts';

const model = (before, after) => editJson('aws_api_gateway_model', 'schema', before, after);
const rules = (before, after) => editJson('aws_ecr_lifecycle_policy', 'policy', { rules: before }, { rules: after });
const rule = (rulePriority, tag) => ({ rulePriority, selection: { tagPrefixList: [tag] } });

testRule(documentSets, {
  noise: {
    'media types': editJson(
      'aws_api_gateway_rest_api',
      'body',
      { 'x-amazon-apigateway-binary-media-types': ['a/b', 'c/d'] },
      { 'x-amazon-apigateway-binary-media-types': ['c/d', 'a/b'] },
    ),
    'required properties': model({ required: ['a', 'b'] }, { required: ['b', 'a'] }),
    'ranked rules': rules([rule(1, 'a'), rule(2, 'b')], [rule(2, 'b'), rule(1, 'a')]),
  },
  real: {
    'the first server': editJson(
      'aws_api_gateway_rest_api',
      'body',
      { servers: [{ url: '/a' }, { url: '/b' }] },
      { servers: [{ url: '/b' }, { url: '/a' }] },
    ),
    'ranks that change places': rules([rule(1, 'a'), rule(2, 'b')], [rule(1, 'b'), rule(2, 'a')]),
    'a default value': model({ default: { enum: [1, 2] } }, { default: { enum: [2, 1] } }),
  },
});

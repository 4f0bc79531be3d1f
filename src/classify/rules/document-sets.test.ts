import { editJson, testRule } from '../../testing/rule-tester.ts';
import { documentSets } from './document-sets.ts';

const model = (before, after) => editJson('aws_api_gateway_model', 'schema', before, after);
const rules = (before, after) => editJson('aws_ecr_lifecycle_policy', 'policy', { rules: before }, { rules: after });
const rule = (rulePriority, tag) => ({ rulePriority, selection: { tagPrefixList: [tag] } });

testRule(documentSets, {
  noise: {
    'required properties': model({ required: ['a', 'b'] }, { required: ['b', 'a'] }),
    'ranked rules': rules([rule(1, 'a'), rule(2, 'b')], [rule(2, 'b'), rule(1, 'a')]),
  },
  real: {
    'ranks that change places': rules([rule(1, 'a'), rule(2, 'b')], [rule(1, 'b'), rule(2, 'a')]),
    'a default value': model({ default: { enum: [1, 2] } }, { default: { enum: [2, 1] } }),
  },
});

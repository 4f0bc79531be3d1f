import { editJson, testRule } from '../../testing/rule-tester.ts';
import { googleIamPolicy } from './google-iam-policy.ts';

const policy = (members) => ({ bindings: [{ role: 'roles/viewer', members }] });
const change = (before, after) => editJson('google_project_iam_policy', 'policy_data', policy(before), policy(after));

testRule(googleIamPolicy, {
  noise: {
    members: change(['user:a', 'user:b'], ['user:b', 'user:a']),
  },
  real: {
    'a member less': change(['user:a', 'user:b'], ['user:b']),
  },
});

import { inDocument } from '../parsed.ts';
import type { Rule } from '../rule.ts';

const LIST = /^(bindings(\.members)?|auditConfigs(\.auditLogConfigs(\.exemptedMembers)?)?)$/;

export const googleIamPolicy: Rule = {
  id: 'google-iam-policy',
  title: 'Same bindings, another order',
  class: 'cosmetic',
  why: 'A Google IAM policy grants each role to a set of members. The order of bindings and of members means nothing.',
  where: '`policy_data` of Google IAM policy resources.',
  remedy: 'Build the policy with the `google_iam_policy` data source.',
  types: /^google_/,
  at: (place) => inDocument(place, /^policy_data$/) && LIST.test(place.inDocument),
  unordered: () => true,
};

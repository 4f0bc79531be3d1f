import type { Rule } from '../rule.ts';
import { awsHome } from '../scope.ts';

export const providerRegion: Rule = {
  id: 'provider-region',
  title: 'The region, now recorded',
  class: 'server-default',
  why: "From version 6 the AWS provider records each resource's region. An older state lacks it, and the resource stays where it is.",
  where:
    "`region` going from null to a value, with no replacement, where the resource's ARN doesn't name another region.",
  remedy: 'Run `terraform apply -refresh-only` once.',
  types: /^aws_/,
  at: ({ names }) => names.join() === 'region',
  covers(node, subject) {
    if (node.difference !== 'added' || typeof node.after !== 'string') return false;
    return subject.resource.action !== 'replace' && (awsHome(subject).region || node.after) === node.after;
  },
};

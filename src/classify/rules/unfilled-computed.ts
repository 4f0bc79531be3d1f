import { nameOf } from '../../diff/node.ts';
import { MIRRORS } from '../../model/mirrors.ts';
import { isEmpty, Unknown } from '../../model/value.ts';
import type { Rule } from '../rule.ts';

export const unfilledComputed: Rule = {
  id: 'unfilled-computed',
  title: 'The provider will fill this in',
  class: 'server-default',
  why: "The state has no value for this attribute and the configuration doesn't set it, so the provider will only read it.",
  where:
    "Attributes that go from null to unknown, where they can't be configured or the plan's configuration leaves them out.",
  remedy: 'Apply once. If it returns, the provider never fills the attribute in, and the diff is harmless.',
  covers(node, { resource }) {
    if (node.role !== 'attribute' || !(node.after instanceof Unknown) || !isEmpty(node.before)) return false;
    // A mirror turns unknown with what it mirrors, and the provider's default tags feed it too.
    if (MIRRORS.has(nameOf(node)) || node.facts?.block) return false;
    if (node.facts?.configurable === false) return true;
    return node.facts?.computed === true && resource.config?.argument(node.names) === 'unwritten';
  },
};

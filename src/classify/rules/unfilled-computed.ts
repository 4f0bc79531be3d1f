import type { DiffNode } from '../../diff/node.ts';
import { MIRRORS } from '../../model/mirrors.ts';
import { isEmpty, isZero, Unknown } from '../../model/value.ts';
import type { Rule } from '../rule.ts';

/** A block stores zero for what is unset, and has it computed anew when a member beside it changes or the block moves. */
function isReprintedZero({ before, parent: block }: DiffNode): boolean {
  if (!isZero(before) || block?.role !== 'element') return false;
  return before === '' || (block.children ?? []).some(({ after }) => !(after instanceof Unknown));
}

export const unfilledComputed: Rule = {
  id: 'unfilled-computed',
  title: 'The provider will fill this in',
  class: 'server-default',
  why: "The state has no value for this attribute and the configuration doesn't set it, so the provider will only read it.",
  where:
    "Attributes that go from null to unknown, or from zero in a block that is edited, where they can't be configured or the plan's configuration leaves them out.",
  remedy: 'Apply once. If it returns, the provider never fills the attribute in, and the diff is harmless.',
  // A mirror turns unknown with what it mirrors, and the provider's default tags feed it too.
  at: ({ role, name, facts }) => role === 'attribute' && !MIRRORS.has(name) && !facts?.block,
  covers(node, { resource }) {
    if (!(node.after instanceof Unknown) || (!isEmpty(node.before) && !isReprintedZero(node))) return false;
    if (node.facts?.configurable === false) return true;
    return node.facts?.computed === true && resource.config?.argument(node.names) === 'unwritten';
  },
};

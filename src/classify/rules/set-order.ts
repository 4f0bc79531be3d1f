import type { Rule } from '../rule.ts';

export const setOrder: Rule = {
  id: 'set-order',
  title: 'Same elements, another order',
  class: 'cosmetic',
  why: 'The provider takes this collection as a set, so its order means nothing.',
  where: 'Attributes and blocks that the provider declares as sets, or whose order it was seen to ignore.',
  remedy: 'Nothing needs doing: the order alone plans no change.',
  at: ({ role, facts }) =>
    role === 'attribute' && facts !== undefined && (facts.shape === 'set' || facts.equal.includes('order')),
  unordered: () => true,
};

import { isZero } from '../../model/value.ts';
import type { Rule } from '../rule.ts';

export const newZeroDefault: Rule = {
  id: 'new-zero-default',
  title: 'A new argument, off by default',
  class: 'server-default',
  why: 'The state has no value for this argument, as after an upgrade or an import, and the provider\'s default is `false`, `0` or `""`. Had the setting been on, a refresh would have recorded it.',
  where: "Attributes that go from null to the provider's own default, where that is a zero value.",
  remedy: 'Apply once.',
  at: ({ role, facts }) => role === 'attribute' && isZero(facts?.default),
  covers: ({ difference, after, facts }) => difference === 'added' && facts?.default === after,
};

import { MIRRORS } from '../../model/mirrors.ts';
import { member } from '../../model/value.ts';
import type { Rule } from '../rule.ts';

export const newlyRead: Rule = {
  id: 'newly-read',
  title: 'A read-only attribute, new in this provider',
  class: 'server-default',
  why: "The older state has no such attribute at all, and it can't be configured. A newer provider reads more of the same object.",
  where: 'Read-only attributes that only the later of two states has.',
  remedy: 'Nothing needs doing.',
  at: ({ facts, names: [top = ''] }) => facts?.configurable === false && !MIRRORS.has(top),
  covers: ({ difference, names: [top = ''] }, { origin, resource }) =>
    origin === 'states' && difference === 'added' && member(resource.before, top) === undefined,
};

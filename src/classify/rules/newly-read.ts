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
  covers(node, { origin, resource }) {
    const [top = ''] = node.names;
    if (origin !== 'states' || node.difference !== 'added' || node.facts?.configurable !== false) return false;
    return !MIRRORS.has(top) && member(resource.before, top) === undefined;
  },
};

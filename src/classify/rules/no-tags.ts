import { isEmpty, member, Unknown } from '../../model/value.ts';
import type { Rule } from '../rule.ts';

export const noTags: Rule = {
  id: 'no-tags',
  title: 'No tags before, and none after',
  class: 'server-default',
  why: 'The AWS provider leaves `tags_all` unknown where a resource has no tags and the state has no value for it. Any known tag would show here.',
  where: '`tags_all` going from null or empty to unknown, on a resource with no `tags`.',
  remedy: 'Apply once.',
  assumption: "The provider's `default_tags` aren't computed from another change.",
  types: /^aws_/,
  at: ({ name }) => name === 'tags_all',
  covers: ({ before, after, parent }) =>
    after instanceof Unknown && isEmpty(before) && isEmpty(member(parent?.after, 'tags')),
};

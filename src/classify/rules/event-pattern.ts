import { inDocument } from '../parsed.ts';
import type { Rule } from '../rule.ts';
import { isRepeat } from '../scope.ts';

export const eventPattern: Rule = {
  id: 'event-pattern',
  title: 'Same events match',
  class: 'cosmetic',
  why: 'A list in an event pattern holds alternatives. Their order and repeats make no difference to which events match.',
  where: 'EventBridge patterns and SNS, Lambda and Pipes filters. A number and its string match different events.',
  remedy: 'Write the alternatives in the order that the state has them.',
  types: /^aws_/,
  // `numeric` holds operators and their operands, in order.
  at: (place) => inDocument(place, /^(event_pattern|filter_policy|pattern)$/) && place.name !== 'numeric',
  unordered: () => true,
  takesOneOrMany: ({ place }) => place.name === 'anything-but',
  covers: (node) => isRepeat(node),
};

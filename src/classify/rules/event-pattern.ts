import { nameOf, type DiffNode } from '../../diff/node.ts';
import { inDocument } from '../parsed.ts';
import type { Rule } from '../rule.ts';
import { isRepeat } from '../scope.ts';
import type { Subject } from '../subject.ts';

/** `numeric` holds operators and their operands, in order. */
function isAlternatives(node: DiffNode, subject: Subject): boolean {
  return inDocument(node, subject, /^(event_pattern|filter_policy|pattern)$/) && nameOf(node) !== 'numeric';
}

export const eventPattern: Rule = {
  id: 'event-pattern',
  title: 'Same events match',
  class: 'cosmetic',
  why: 'A list in an event pattern holds alternatives. Their order and repeats make no difference to which events match.',
  where: 'EventBridge patterns and SNS, Lambda and Pipes filters. A number and its string match different events.',
  remedy: 'Write the alternatives in the order that the state has them.',
  types: /^aws_/,
  unordered: isAlternatives,
  takesOneOrMany: (node, subject) => nameOf(node) === 'anything-but' && isAlternatives(node, subject),
  covers: (node, subject) => isAlternatives(node, subject) && isRepeat(node),
};

import { sortedOperands, tokensOf } from '../expressions.ts';
import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';

export const alarmRule: Rule = {
  id: 'alarm-rule',
  title: 'Same alarm condition',
  class: 'cosmetic',
  why: "CloudWatch parses the rule. Spacing, the quotes around an alarm's name and the order within one `AND` or `OR` mean nothing to it.",
  where: 'The rule of a composite alarm.',
  remedy: 'Write the rule as the state has it.',
  types: /^aws_cloudwatch_composite_alarm$/,
  at: (place) => isAttribute(place, /^alarm_rule$/),
  spelling: (text) => sortedOperands(tokensOf(text).map((token) => token.replace(/^"([\w.-]+)"$/, '$1'))),
};

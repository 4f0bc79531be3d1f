import { inDocument } from '../parsed.ts';
import type { Rule } from '../rule.ts';
import { loneValue } from '../scope.ts';

const STATE = String.raw`^States\.[^.]+(?:\.(?:Branches|Iterator|ItemProcessor)\.States\.[^.]+)*`;
const ERRORS = new RegExp(String.raw`${STATE}\.(Retry|Catch)\.ErrorEquals$`);
const RETRIER = new RegExp(String.raw`${STATE}\.Retry\.(\w+)$`);

const RETRY_DEFAULTS = new Map<string, string | number>([
  ['IntervalSeconds', 1],
  ['MaxAttempts', 3],
  ['BackoffRate', 2],
  ['JitterStrategy', 'NONE'],
]);

export const stateMachine: Rule = {
  id: 'state-machine',
  title: 'Same state machine',
  class: 'cosmetic',
  why: 'A retrier or catcher matches a set of error names, and a retrier behaves the same whether or not its defaults are written.',
  where: 'The states of a Step Functions definition. Choices, retriers and branches keep their order.',
  remedy: 'Write the definition as the state has it.',
  types: /^aws_sfn_state_machine$/,
  at: (place) => inDocument(place),
  unordered: ({ place }) => ERRORS.test(place.inDocument),
  covers(node) {
    const [, name = ''] = RETRIER.exec(node.place.inDocument) ?? [];
    return RETRY_DEFAULTS.has(name) && RETRY_DEFAULTS.get(name) === loneValue(node);
  },
};

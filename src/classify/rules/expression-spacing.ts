import { anyOf } from '../places.ts';
import type { Rule } from '../rule.ts';
import { isAt } from '../scope.ts';

const EXPRESSIONS = anyOf(
  'aws_cloudwatch_composite_alarm.alarm_rule',
  'aws_appsync_graphql_api.schema',
  'aws_verifiedpermissions_policy*.**.statement',
);
/** These are plain text unless they start with a brace. */
const BRACED = anyOf(
  'aws_cloudwatch_log_(metric_filter.pattern|subscription_filter.filter_pattern)',
  'aws_(cloudwatch_event_target|pipes_pipe).*.input_template',
);

/** Quoted text, `%regular expressions%`, comments and `<placeholders>` keep their spaces. */
const VERBATIM = /"""[^]*?"""|"(?:[^"\\]|\\.)*"|'[^']*'|%[^%]*%|(?:#|\/\/).*|<[\w$.-]+>/;
const TOKEN = new RegExp(String.raw`${VERBATIM.source}|[!<>=]=|&&|\|\||::|[^\s"'#{}()[\]=<>!&|:,;]+|\S`, 'g');

export const expressionSpacing: Rule = {
  id: 'expression-spacing',
  title: 'Same expression, other spacing',
  class: 'cosmetic',
  why: 'The service parses the text, and ignores the spaces and line breaks between its words and operators.',
  where:
    'Composite alarm rules, GraphQL schemas, Cedar policies, and log filter patterns and input templates in braces. Not text in quotes, and not case.',
  remedy: 'Write the text as the state has it.',
  types: /^aws_/,
  spelling(text, node, subject) {
    const isParsed = isAt(node, subject, EXPRESSIONS) || (/^\s*\{/.test(text) && isAt(node, subject, BRACED));
    return isParsed ? text.match(TOKEN)?.join('\n') : undefined;
  },
};

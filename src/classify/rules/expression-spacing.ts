import { tokensOf } from '../expressions.ts';
import { anyOf, isAt } from '../places.ts';
import type { Rule } from '../rule.ts';

const EXPRESSIONS = anyOf(
  'aws_appsync_graphql_api.schema',
  'aws_ecs_(service|task_definition).placement_constraints.expression',
  'aws_iot_topic_rule.sql',
  'aws_verifiedpermissions_policy*.**.statement',
);
/** Plain text unless it starts with a brace. */
const TEMPLATES = anyOf('aws_(cloudwatch_event_target|pipes_pipe).*.input_template');

const METRIC_MATH = anyOf(
  'aws_(cloudwatch_metric_alarm|(app)?autoscaling_policy).**.(metric_query|metrics|metric_data_queries).expression',
);
const MATH_TOKEN = /"[^"]*"|'[^']*'|[!<>=]=|[\w.]+|\S/g;

export const expressionSpacing: Rule = {
  id: 'expression-spacing',
  title: 'Same expression, other spacing',
  class: 'cosmetic',
  why: 'The service parses the text, and ignores the spaces and line breaks between its words and operators.',
  where:
    'Metric math, placement constraints, IoT SQL, GraphQL schemas, Cedar policies, and input templates in braces. Not text in quotes, and not case.',
  remedy: 'Write the text as the state has it.',
  types: /^aws_/,
  at: (place) => [METRIC_MATH, EXPRESSIONS, TEMPLATES].some((pattern) => isAt(place, pattern)),
  spelling(text, { place }) {
    if (isAt(place, METRIC_MATH)) return text.match(MATH_TOKEN)?.join('\n');
    return isAt(place, EXPRESSIONS) || /^\s*\{/.test(text) ? tokensOf(text).join('\n') : undefined;
  },
};

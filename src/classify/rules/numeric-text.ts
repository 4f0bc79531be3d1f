import { isAt } from '../places.ts';
import type { Rule } from '../rule.ts';
import { decimal } from '../spellings.ts';

const NUMBERS =
  /^aws_(cloudwatch_log_metric_filter\.metric_transformation\.(default_)?value|budgets_budget\.(planned_limit\.amount|limit_amount)|\w+\.(.*\.)?(spot_price|max_price|spot_max_price|bid_price|metric_interval_(lower|upper)_bound))$/;

export const numericText: Rule = {
  id: 'numeric-text',
  title: 'Same number',
  class: 'cosmetic',
  why: 'The attribute is a string that the service reads as a number, and returns with other decimals.',
  where:
    'Metric values, budget amounts, spot prices and scaling bounds. Not versions or variables, where `1.10` is not `1.1`.',
  remedy: 'Write the number as the state has it.',
  types: /^aws_/,
  at: (place) => isAt(place, NUMBERS),
  spelling: decimal,
};

import { sortedOperands, tokensOf } from '../expressions.ts';
import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';

const TERM = /[?-]?(?:"[^"\\]*"|\w+)(?=\s|$)/g;

function sortedTerms(pattern: string): string | undefined {
  if (pattern.replaceAll(TERM, '').trim() !== '') return undefined;
  const terms = pattern.match(TERM) ?? [];
  return terms
    .map((term) => term.replace(/"([A-Za-z\d]+)"/, '$1'))
    .sort()
    .join('\n');
}

export const logFilter: Rule = {
  id: 'log-filter',
  title: 'Same log events match',
  class: 'cosmetic',
  why: 'CloudWatch Logs parses the pattern. Spacing, the quotes around a plain word, and the order of terms or within one `&&` or `||` mean nothing to it.',
  where: 'Metric and subscription filters. Not case, text in quotes, or the order of fields in brackets.',
  remedy: 'Write the pattern as the state has it.',
  types: /^aws_cloudwatch_log_(metric|subscription)_filter$/,
  at: (place) => isAttribute(place, /^(filter_)?pattern$/),
  spelling(text) {
    const tokens = tokensOf(text);
    if (tokens[0] === '{' && tokens.at(-1) === '}') return `{${sortedOperands(tokens.slice(1, -1))}}`;
    return tokens[0] === '[' ? tokens.join('\n') : sortedTerms(text);
  },
};

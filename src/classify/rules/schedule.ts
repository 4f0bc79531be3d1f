import type { Rule } from '../rule.ts';
import { isAttribute } from '../scope.ts';
import { duration } from '../spellings.ts';

const DAYS = ['SUN', 'MON', 'TUE', 'WED', 'THU', 'FRI', 'SAT'];
const MONTHS = ['JAN', 'FEB', 'MAR', 'APR', 'MAY', 'JUN', 'JUL', 'AUG', 'SEP', 'OCT', 'NOV', 'DEC'];

/** Elsewhere, a rate in days also sets how long the window stays open. */
const PLAIN_RATES = /^aws_(cloudwatch_event_rule|scheduler_schedule)$/;

function numbered(field: string, names: string[], first: number): string {
  return field.replaceAll(/[A-Z]{3}/g, (name) => (names.includes(name) ? String(names.indexOf(name) + first) : name));
}

/** AWS's `cron()` has six fields and counts Sunday as 1. Unix cron has five and counts it as 0. */
function cron(text: string): string | undefined {
  const wrapped = /^cron\((.*)\)$/.exec(text)?.[1];
  const fields = (wrapped ?? text).trim().toUpperCase().split(/ +/);
  if (fields.length !== (wrapped ? 6 : 5) || !/^[\d*,/-]+$/.test(fields[0] ?? '')) return undefined;
  return fields
    .map((field, i) =>
      i === 3 ? numbered(field, MONTHS, 1) : i === 4 ? numbered(field, DAYS, wrapped ? 1 : 0) : field,
    )
    .join(' ')
    .replaceAll(/\b0(?=\d)/g, '');
}

export const schedule: Rule = {
  id: 'schedule',
  title: 'Same schedule',
  class: 'cosmetic',
  why: 'Cron takes days and months by name or by number, and EventBridge reads `rate(1 hour)` and `rate(60 minutes)` alike.',
  where:
    "Cron expressions on AWS, Google and Kubernetes, and EventBridge rates. Monday is 2 in AWS's `cron()`, and 1 elsewhere.",
  remedy: 'Write the schedule as the state has it.',
  types: /^(aws|google|kubernetes)_/,
  spelling(text, node, { resource }) {
    if (!isAttribute(node, /cron|^(schedule|recurrence|schedule_expression)$/)) return undefined;
    const [, count, unit] = /^rate\((\d+) (m(?=inute)|h(?=our)|d(?=ay))[a-z]+\)$/.exec(text) ?? [];
    if (count === undefined) return cron(text);
    return PLAIN_RATES.test(resource.type) ? duration(`${count}${unit}`) : undefined;
  },
};

import { cron } from '../cron.ts';
import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';
import { duration } from '../spellings.ts';

/** Elsewhere, a rate in days also sets how long the window stays open. */
const PLAIN_RATES = /^aws_(cloudwatch_event_rule|scheduler_schedule|appautoscaling_scheduled_action)$/;

export const schedule: Rule = {
  id: 'schedule',
  title: 'Same schedule',
  class: 'cosmetic',
  why: 'Cron takes days and months by name or by number, and times as a list, a range or a step, and EventBridge reads `rate(1 hour)` and `rate(60 minutes)` alike.',
  where:
    "Cron expressions on AWS, Google and Kubernetes, and EventBridge rates. Monday is 2 in AWS's `cron()`, and 1 elsewhere.",
  remedy: 'Write the schedule as the state has it.',
  types: /^(aws|google|kubernetes)_/,
  at: (place) => isAttribute(place, /cron|^(schedule|recurrence|schedule_expression)$/),
  spelling(text, _, { resource }) {
    const [, count, unit] = /^rate\((\d+) (m(?=inute)|h(?=our)|d(?=ay))[a-z]+\)$/.exec(text) ?? [];
    if (count === undefined) return cron(text);
    return PLAIN_RATES.test(resource.type) ? duration(`${count}${unit}`) : undefined;
  },
};

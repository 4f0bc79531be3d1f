import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';
import { instant } from '../spellings.ts';

export const timestamp: Rule = {
  id: 'timestamp',
  title: 'Same instant',
  class: 'cosmetic',
  why: 'Both sides name one instant, with another zone or precision, and the service parses it.',
  where: 'Attributes named like a time or a date, where both sides give their zone.',
  remedy: 'Write the time as the state has it, usually in UTC.',
  types: /^(?!time_)/,
  at: (place) => isAttribute(place, /time|date|expir|^(start|end)|_(at|on|before|after|until|from)$/),
  spelling: instant,
};

import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';
import { duration as spell, durationOrSeconds } from '../spellings.ts';

const DURATIONS =
  /ttl|(?<!run)time|duration|period|interval|window|frequency|delay|backoff|deadline|retention|(^|_)age$|expir|cooldown|_(after|for|before)$|^for$/;

export const duration: Rule = {
  id: 'duration',
  title: 'Same length of time',
  class: 'cosmetic',
  why: 'The service parses the duration and returns it in units of its own.',
  where:
    'Attributes named like a duration, in Go or ISO 8601 notation. A bare number counts as seconds only for Vault.',
  remedy: 'Write the duration as the state has it.',
  at: (place) => isAttribute(place, DURATIONS),
  spelling: (text, _, { resource }) => (resource.provider === 'vault' ? durationOrSeconds(text) : spell(text)),
};

import { edit, testRule } from '../../testing/rule-tester.ts';
import { timestamp } from './timestamp.ts';

const change = (before, after) => edit('acme_key', 'expires_at', before, after);

testRule(timestamp, {
  noise: {
    'another zone': change('2030-01-01T12:00:00Z', '2030-01-01T13:00:00.000+01:00'),
  },
  real: {
    'the same clock in another zone': change('2030-01-01T12:00:00Z', '2030-01-01T12:00:00+01:00'),
    'no zone': change('2030-01-01T12:00:00Z', '2030-01-01T12:00:00'),
  },
});

import { testRule } from '../../testing/rule-tester.ts';
import { sensitiveMark } from './sensitive-mark.ts';

const marked = { change: { after_sensitive: { note: true } } };

testRule(sensitiveMark, {
  noise: {
    'the same value': ['acme_box', { note: 'a' }, { note: 'a' }, marked],
  },
  real: {
    'another value': ['acme_box', { note: 'a' }, { note: 'b' }, marked],
  },
});

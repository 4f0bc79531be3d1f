import { edit, testRule } from '../../testing/rule-tester.ts';
import { namedSettings } from './named-settings.ts';

const swap = (type, name, first, second) => edit(type, name, [first, second], [second, first]);
const set = (name, value) => ({ name, value });

testRule(namedSettings, {
  noise: {
    'Helm settings': swap('helm_release', 'set', set('image.tag', '2'), set('replicas', '3')),
  },
  real: {
    'one name twice': swap('helm_release', 'set', set('a', '1'), set('a', '2')),
    'a name inside another': swap('helm_release', 'set', set('image', 'null'), set('image.tag', '2')),
    'a reference': swap('helm_release', 'set', set('a', '1'), set('b', '$a')),
  },
});

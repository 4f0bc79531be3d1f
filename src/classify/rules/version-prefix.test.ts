import { edit, testRule } from '../../testing/rule-tester.ts';
import { versionPrefix } from './version-prefix.ts';

const change = (before, after) => edit('aws_mq_broker', 'engine_version', before, after);

testRule(versionPrefix, {
  noise: {
    'a release line': change('3.13.7', '3.13'),
  },
  real: {
    'another line': change('3.13.7', '3.1'),
    'a pin': change('3.13', '3.13.7'),
  },
});

import { edit, testRule } from '../../testing/rule-tester.ts';
import { newZeroDefault } from './new-zero-default.ts';

testRule(newZeroDefault, {
  noise: {
    'a new flag': edit('aws_instance', 'force_destroy', null, false),
  },
  real: {
    'turned on': edit('aws_instance', 'force_destroy', null, true),
    'turned off': edit('aws_instance', 'force_destroy', true, false),
  },
});

import { edit, testRule } from '../../testing/rule-tester.ts';
import { apiDefault } from './api-default.ts';

testRule(apiDefault, {
  noise: {
    'a new argument': edit('aws_lb', 'client_keep_alive', null, 3600),
    'a pipeline type': edit('aws_codepipeline', 'pipeline_type', null, 'V1'),
  },
  real: {
    'another value': edit('aws_lb', 'client_keep_alive', null, 60),
    'back to the default': edit('aws_lb', 'client_keep_alive', 60, 3600),
    'a newer pipeline type': edit('aws_codepipeline', 'pipeline_type', null, 'V2'),
  },
});

import { edit, testRule } from '../../testing/rule-tester.ts';
import { apiDefault } from './api-default.ts';

testRule(apiDefault, {
  noise: {
    'an empty string': edit('aws_secretsmanager_secret', 'kms_key_id', '', 'alias/aws/secretsmanager'),
    'a new argument': edit('aws_lb', 'client_keep_alive', null, 3600),
    'a pipeline type': edit('aws_codepipeline', 'pipeline_type', null, 'V1'),
  },
  real: {
    'a key that turns encryption on': edit('aws_sns_topic', 'kms_master_key_id', '', 'alias/aws/sns'),
    'another value': edit('aws_lb', 'client_keep_alive', null, 60),
    'back to the default': edit('aws_lb', 'client_keep_alive', 60, 3600),
    'a newer pipeline type': edit('aws_codepipeline', 'pipeline_type', null, 'V2'),
  },
});

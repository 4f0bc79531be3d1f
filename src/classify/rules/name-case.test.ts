import { edit, testRule } from '../../testing/rule-tester.ts';
import { nameCase } from './name-case.ts';

testRule(nameCase, {
  noise: {
    'CORS headers': edit(
      'aws_s3_bucket_cors_configuration',
      'cors_rule',
      [{ allowed_headers: ['Authorization'] }],
      [{ allowed_headers: ['authorization'] }],
    ),
    'a Google account': edit('google_project_iam_member', 'member', 'user:Ann@example.com', 'user:ann@example.com'),
    'a parameter group': edit('aws_db_instance', 'parameter_group_name', 'main', 'Main'),
    'a role': edit('azurerm_role_assignment', 'role_definition_name', 'Reader', 'reader'),
  },
  real: {
    'a federated principal': edit(
      'google_project_iam_member',
      'member',
      'principal://pool/subject/Ann',
      'principal://pool/subject/ann',
    ),
    'cookie names': edit(
      'aws_cloudfront_origin_request_policy',
      'cookies_config',
      [{ cookies: [{ items: ['Id'] }] }],
      [{ cookies: [{ items: ['id'] }] }],
    ),
    'a user name': edit('aws_db_instance', 'username', 'admin', 'Admin'),
  },
});

import { edit, testRule } from '../../testing/rule-tester.ts';
import { independentBlocks } from './independent-blocks.ts';

const grant = (resource, verb) => ({ resources: [resource], verbs: [verb] });
const [pods, secrets] = [grant('pods', 'get'), grant('secrets', 'list')];
const [wide, narrow] = [{ allowed_origins: ['*'] }, { allowed_origins: ['https://example.com'] }];

testRule(independentBlocks, {
  noise: {
    'actions with a run order': edit(
      'aws_codepipeline',
      'stage',
      [
        {
          action: [
            { name: 'a', run_order: 1 },
            { name: 'b', run_order: 2 },
          ],
        },
      ],
      [
        {
          action: [
            { name: 'b', run_order: 2 },
            { name: 'a', run_order: 1 },
          ],
        },
      ],
    ),
    'RBAC rules': edit('kubernetes_role_v1', 'rule', [pods, secrets], [secrets, pods]),
  },
  real: {
    'run orders that change places': edit(
      'aws_codepipeline',
      'stage',
      [
        {
          action: [
            { name: 'a', run_order: 1 },
            { name: 'b', run_order: 2 },
          ],
        },
      ],
      [
        {
          action: [
            { name: 'b', run_order: 1 },
            { name: 'a', run_order: 2 },
          ],
        },
      ],
    ),
    stages: edit('aws_codepipeline', 'stage', [{ name: 'a' }, { name: 'b' }], [{ name: 'b' }, { name: 'a' }]),
    'verbs that change places': edit(
      'kubernetes_role_v1',
      'rule',
      [pods, secrets],
      [grant('secrets', 'get'), grant('pods', 'list')],
    ),
    'CORS rules': edit('aws_s3_bucket', 'cors_rule', [wide, narrow], [narrow, wide]),
  },
});

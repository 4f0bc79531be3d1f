import { edit, testRule } from '../../testing/rule-tester.ts';
import { controllerMetadata } from './controller-metadata.ts';

const revision = { 'deployment.kubernetes.io/revision': '3' };
const template = (annotations) => [{ template: [{ metadata: [{ annotations }] }] }];

testRule(controllerMetadata, {
  noise: {
    'a revision': edit('kubernetes_deployment_v1', 'metadata', [{ annotations: revision }], [{ annotations: {} }]),
  },
  real: {
    'a pod template': edit('kubernetes_deployment_v1', 'spec', template(revision), template({})),
    'a setting': edit(
      'kubernetes_service_v1',
      'metadata',
      [{ annotations: { 'cloud.google.com/neg': '{}' } }],
      [{ annotations: {} }],
    ),
  },
});

import { editJson, testRule } from '../../testing/rule-tester.ts';
import { containerDefaults } from './container-defaults.ts';

const change = (before, after, steady?) =>
  editJson('aws_ecs_task_definition', 'container_definitions', [before], [after], steady);
const port = (hostPort) => ({ portMappings: [{ containerPort: 80, hostPort }] });

testRule(containerDefaults, {
  noise: {
    'Docker Hub': editJson(
      'aws_ecs_task_definition',
      'container_definitions',
      [{ image: 'nginx:1.27' }],
      [{ image: 'docker.io/library/nginx:1.27' }],
    ),
    defaults: change({ name: 'a', cpu: 0, essential: true, volumesFrom: [] }, { name: 'a' }),
    'a host port under awsvpc': change(port(80), port(undefined), { network_mode: 'awsvpc' }),
    'the default tag': editJson(
      'aws_ecs_task_definition',
      'container_definitions',
      [{ image: 'nginx' }],
      [{ image: 'nginx:latest' }],
    ),
  },
  real: {
    'another registry': editJson(
      'aws_ecs_task_definition',
      'container_definitions',
      [{ image: 'ghcr.io/app' }],
      [{ image: 'docker.io/ghcr.io/app' }],
    ),
    'not essential': change({ name: 'a', essential: false }, { name: 'a' }),
    'a host port under bridge': change(port(80), port(undefined), { network_mode: 'bridge' }),
    'more retries': change({ healthCheck: { retries: 10 } }, { healthCheck: {} }),
    'a pinned tag': editJson(
      'aws_ecs_task_definition',
      'container_definitions',
      [{ image: 'nginx:1.27' }],
      [{ image: 'nginx:latest' }],
    ),
  },
});

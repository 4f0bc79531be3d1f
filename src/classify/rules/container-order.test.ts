import { editJson, testRule } from '../../testing/rule-tester.ts';
import { containerOrder } from './container-order.ts';

const change = (before, after, steady?) =>
  editJson('aws_ecs_task_definition', 'container_definitions', [before], [after], steady);
const [a, b, otherA] = [
  { name: 'A', value: '1' },
  { name: 'B', value: '2' },
  { name: 'A', value: '3' },
];

testRule(containerOrder, {
  noise: {
    'a Batch node': editJson(
      'aws_batch_job_definition',
      'node_properties',
      { nodeRangeProperties: [{ container: { ulimits: [{ name: 'a' }, { name: 'b' }] } }] },
      { nodeRangeProperties: [{ container: { ulimits: [{ name: 'b' }, { name: 'a' }] } }] },
    ),
    variables: change({ environment: [a, b] }, { environment: [b, a] }),
    mounts: editJson(
      'aws_ecs_task_definition',
      'container_definitions',
      [{ mountPoints: [{ containerPath: '/data' }, { containerPath: '/data-old' }] }],
      [{ mountPoints: [{ containerPath: '/data-old' }, { containerPath: '/data' }] }],
    ),
  },
  real: {
    'a command': change({ command: ['cp', 'a', 'b'] }, { command: ['cp', 'b', 'a'] }),
    'two variables of one name': change({ environment: [a, otherA] }, { environment: [otherA, a] }),
    'a mount inside another': editJson(
      'aws_ecs_task_definition',
      'container_definitions',
      [{ mountPoints: [{ containerPath: '/data' }, { containerPath: '/data/old' }] }],
      [{ mountPoints: [{ containerPath: '/data/old' }, { containerPath: '/data' }] }],
    ),
  },
});

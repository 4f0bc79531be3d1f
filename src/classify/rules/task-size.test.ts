import { edit, testRule } from '../../testing/rule-tester.ts';
import { taskSize } from './task-size.ts';

testRule(taskSize, {
  noise: {
    vCPU: edit('aws_ecs_task_definition', 'cpu', '512', '.5 vCPU'),
  },
  real: {
    'twice the memory': edit('aws_ecs_task_definition', 'memory', '1024', '2 GB'),
  },
});

import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';

export const taskSize: Rule = {
  id: 'task-size',
  title: 'Same size, other units',
  class: 'cosmetic',
  why: 'ECS takes `1 vCPU` for 1024 CPU units and `1 GB` for 1024 MiB, and reports the number.',
  where: '`cpu` and `memory` of ECS task definitions and App Runner services.',
  remedy: 'Write the number, as the state has it.',
  types: /^aws_(ecs_task_definition|apprunner_service)$/,
  at: (place) => isAttribute(place, /^(cpu|memory)$/),
  spelling(text, node) {
    const unit = node.step === 'cpu' ? 'vcpu' : 'gb';
    const [, amount, suffix] = /^(\d*\.?\d+) ?([a-z]*)$/.exec(text.toLowerCase()) ?? [];
    return suffix === '' || suffix === unit ? String(Number(amount) * (suffix ? 1024 : 1)) : undefined;
  },
};

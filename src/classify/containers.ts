import { pathInDocument, type DiffNode } from '../diff/node.ts';
import { inDocument } from './parsed.ts';
import type { Subject } from './subject.ts';

export const CONTAINER_TYPES = /^aws_(ecs_task_definition|batch_job_definition)$/;

/** Where a node lies in an ECS or Batch container definition, dotted. */
export function placeInContainer(node: DiffNode, subject: Subject): string | undefined {
  return inDocument(node, subject, /^container_(definitions|properties)$/) ? pathInDocument(node) : undefined;
}

import { pathInDocument, type DiffNode } from '../diff/node.ts';
import { inDocument } from './parsed.ts';
import type { Subject } from './subject.ts';

export const CONTAINER_TYPES = /^aws_(ecs_task_definition|batch_job_definition)$/;

const NESTED_CONTAINER = /^(?:taskProperties\.containers|nodeRangeProperties\.container)\.(.+)$/;

/** Where a node lies in an ECS or Batch container definition, dotted. */
export function placeInContainer(node: DiffNode, subject: Subject): string | undefined {
  if (inDocument(node, subject, /^container_(definitions|properties)$/)) return pathInDocument(node);
  const path = inDocument(node, subject, /^(ecs|node)_properties$/) ? pathInDocument(node) : undefined;
  return NESTED_CONTAINER.exec(path ?? '')?.[1];
}

import type { Place } from '../diff/place.ts';
import { inDocument } from './parsed.ts';

export const CONTAINER_TYPES = /^aws_(ecs_task_definition|batch_job_definition)$/;

const NESTED_CONTAINER = /^(?:taskProperties\.containers|nodeRangeProperties\.container)\.(.+)$/;

/** Where a place lies in an ECS or Batch container definition, dotted. */
export function pathInContainer(place: Place): string | undefined {
  if (inDocument(place, /^container_(definitions|properties)$/)) return place.inDocument;
  return inDocument(place, /^(ecs|node)_properties$/) ? NESTED_CONTAINER.exec(place.inDocument)?.[1] : undefined;
}

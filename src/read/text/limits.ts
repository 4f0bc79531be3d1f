import { LIMITS } from '../../model/input.ts';
import { tooDeep, tooManyResources } from '../refusals.ts';

export function checkDepth(depth: number): void {
  if (depth > LIMITS.nesting) throw tooDeep();
}

export function checkResourceCount(count: number): void {
  if (count > LIMITS.resources) throw tooManyResources();
}

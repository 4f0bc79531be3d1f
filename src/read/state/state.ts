import type { ResourceChange, Surrounding } from '../../model/change-set.ts';
import type { Value, ValueMap } from '../../model/value.ts';

/** One state, whichever of its formats it came in. */
export interface State {
  tool: string;
  serial?: number;
  lineage?: string;
  /** Written by 0.11, where every value is a string and a lone instance has no index. */
  untyped?: boolean;
  objects: StateObject[];
  outputs: Map<string, Value>;
  /** Only version 3 keeps them. */
  moduleOutputs?: ValueMap[];
}

export interface StateObject extends Pick<
  ResourceChange,
  'address' | 'module' | 'mode' | 'type' | 'provider' | 'deposed' | 'tainted'
> {
  value: Value;
  /** The attributes as 0.11 stored them, which `value` was expanded from. */
  flat?: ValueMap;
}

/** What a plan's prior state holds matters for its secrets, which the changes may have copies of. */
export function surroundingsOf({ outputs, objects }: Pick<State, 'outputs' | 'objects'>): Surrounding[] {
  return [
    { value: Object.fromEntries(outputs) },
    ...objects.map(({ type, provider, value }) => ({ type, provider, value })),
  ];
}

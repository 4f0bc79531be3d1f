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
  'address' | 'module' | 'mode' | 'type' | 'provider' | 'deposed'
> {
  value: Value;
  /** The attributes as 0.11 stored them, which `value` was expanded from. */
  flat?: ValueMap;
}

/** The addresses whose values a plan's changes hold already. The rest of its prior state matters for its secrets. */
export function listedAddresses(resources: readonly ResourceChange[]): Set<string> {
  return new Set(
    resources.filter(({ before, deposed }) => before !== undefined && !deposed).map(({ address }) => address),
  );
}

export function surroundingsOf({ outputs, objects }: Pick<State, 'outputs' | 'objects'>): Surrounding[] {
  return [
    { value: Object.fromEntries(outputs) },
    ...objects.map(({ type, provider, value }) => ({ type, provider, value })),
  ];
}

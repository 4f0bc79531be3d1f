import { member, unmarked } from '../../model/value.ts';
import type { State, StateObject } from './state.ts';

export interface Pair {
  /** The later of the two, which gives the pair its address. */
  object: StateObject;
  old?: StateObject;
  current?: StateObject;
  movedFrom?: string;
}

/** What providers put in `id` where an object has no identity. */
const PLACEHOLDER_IDS = new Set(['', '-', 'none', 'static', 'id-attribute-not-set']);

/** By address, then by id: the same type and an id that is unique in both states make a move. */
export function pairObjects(before: State, after: State): Pair[] {
  const atPlace = new Map(before.objects.map((object) => [placeOf(object), object]));
  const unpaired = new Set(before.objects);
  const take = (object: StateObject | undefined) => (object && unpaired.delete(object) ? object : undefined);
  const pairs: Pair[] = after.objects.map((current) => ({
    object: current,
    current,
    old: take(atPlace.get(placeOf(current))),
  }));
  const arrivals = pairs.filter(({ old }) => !old);
  if (arrivals.length === 0 || unpaired.size === 0) return [...pairs, ...departures(unpaired)];

  const [oldIds, currentIds] = [byUniqueId(before), byUniqueId(after)];
  for (const pair of arrivals) {
    const { object } = pair;
    if (before.untyped || after.untyped) pair.old = take(atPlace.get(respelled(object.address)));
    const id = idOf(object);
    if (pair.old || id === undefined || !currentIds.get(id)) continue;
    pair.old = take(oldIds.get(id));
    if (pair.old && pair.old.address !== object.address) pair.movedFrom = pair.old.address;
  }
  return [...pairs, ...departures(unpaired)];
}

function departures(unpaired: Set<StateObject>): Pair[] {
  return [...unpaired].map((old) => ({ object: old, old }));
}

function placeOf({ address, deposed }: StateObject): string {
  return deposed ? `${address} ${deposed}` : address;
}

/** 0.11 leaves out the index where `count` is 1. */
function respelled(address: string): string {
  return address.endsWith('[0]') ? address.slice(0, -'[0]'.length) : `${address}[0]`;
}

/** An id that is there twice maps to undefined. */
function byUniqueId({ objects }: State): Map<string, StateObject | undefined> {
  const found = new Map<string, StateObject | undefined>();
  for (const object of objects) {
    const id = idOf(object);
    if (id !== undefined) found.set(id, found.has(id) ? undefined : object);
  }
  return found;
}

function idOf({ mode, type, value }: StateObject): string | undefined {
  const id = unmarked(member(value, 'id'));
  return mode === 'managed' && typeof id === 'string' && !PLACEHOLDER_IDS.has(id) ? `${type} ${id}` : undefined;
}

import { LIMITS } from '../model/input.ts';
import type { Path, Step } from '../model/path.ts';
import { isMap, member, Sensitive, setMember, UNKNOWN, type Value, type ValueMap } from '../model/value.ts';

/** Mirrors a value, with `true` where a mark covers the subtree. A map with numeric keys may stand for a list. */
export type Mask = Value | undefined;

export function withUnknowns(value: Value | undefined, mask: Mask): Value | undefined {
  if (mask === true) return UNKNOWN;
  return hasMark(mask) ? replaceMarked(value ?? (Array.isArray(mask) ? [] : {}), mask, withUnknowns) : value;
}

export function withSensitive(value: Value | undefined, mask: Mask): Value | undefined {
  if (value === undefined || value instanceof Sensitive || !hasMark(mask)) return value;
  if (mask !== true && fits(mask, value)) return replaceMarked(value, mask, withSensitive);
  // A mark that can't be placed, such as one on an element of a set, covers the whole value.
  return mask === true || (value !== null && value !== UNKNOWN) ? new Sensitive(value) : value;
}

export function sensitiveIf(flag: Mask, value: Value): Value {
  return flag === true ? new Sensitive(value) : value;
}

/** An element of a set is named by its whole value. The path ends before such a step, and so covers the set. */
export function toPath(steps: readonly Value[]): Path {
  const path: Step[] = [];
  for (const step of steps) {
    if (typeof step !== 'string' && typeof step !== 'number') break;
    path.push(step);
  }
  return path;
}

export function maskOfPaths(paths: readonly (readonly Value[])[]): Mask {
  return paths.reduce<Mask>((mask, steps) => addPath(mask, toPath(steps.slice(0, LIMITS.nesting))), undefined);
}

function addPath(mask: Mask, [step, ...rest]: Path): Value {
  if (mask === true || step === undefined) return true;
  const map: ValueMap = isMap(mask) ? mask : {};
  setMember(map, String(step), addPath(member(map, String(step)), rest));
  return map;
}

function hasMark(mask: Mask): boolean {
  if (typeof mask !== 'object' || mask === null) return mask === true;
  if (Array.isArray(mask)) return mask.some(hasMark);
  for (const key in mask) if (hasMark((mask as ValueMap)[key])) return true;
  return false;
}

function fits(mask: Mask, value: Value): boolean {
  if (!Array.isArray(value)) return isMap(value) && isMap(mask);
  return Array.isArray(mask) || Object.keys(mask ?? {}).every((key) => /^\d+$/.test(key));
}

function replaceMarked(value: Value, mask: Mask, apply: typeof withUnknowns): Value {
  if (!Array.isArray(value) && !isMap(value)) return value;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  for (const key in mask as ValueMap) {
    const inner = (mask as ValueMap)[key];
    if (!hasMark(inner)) continue;
    const marked = apply(Array.isArray(copy) ? copy[Number(key)] : member(copy, key), inner);
    if (marked === undefined) continue;
    if (Array.isArray(copy)) copy[Number(key)] = marked;
    else setMember(copy, key, marked);
  }
  return copy;
}

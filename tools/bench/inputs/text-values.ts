import { isDeepStrictEqual } from 'node:util';
import { diffArrays } from 'diff';
import { type Attributes, isMap, type Json } from './resource.ts';

/** A value as Terraform prints it. The first line goes after its name, and the rest are indented from its sign. */
export type Printed = string[];

type Side = Json | undefined;

export function signOf(before: Side, after: Side): string {
  if (isDeepStrictEqual(before, after)) return ' ';
  if (before === undefined) return '+';
  return after === undefined ? '-' : '~';
}

export function entry(sign: string, label: string, [first, ...rest]: Printed): Printed {
  return [`${sign} ${label}${first}`, ...rest];
}

function enclosed(open: string, body: Printed, close: string): Printed {
  if (body.length === 0) return [open + close];
  return [open, ...body.map((line) => `    ${line}`), `  ${close}`];
}

export function hidden(count: number): Printed {
  return count > 0 ? [`  # (${count} unchanged attribute${count > 1 ? 's' : ''} hidden)`] : [];
}

export function suffixed(printed: Printed, suffix: string): Printed {
  return printed.with(-1, `${printed.at(-1)}${suffix}`);
}

export function printValue(before: Side, after: Side): Printed {
  if (isDocument(before) && isDocument(after)) return printDocument(before, after);
  const sides = [before, after].filter((side) => side !== undefined);
  if (sides.every(isMap)) return printMap(isMap(before) ? before : {}, isMap(after) ? after : {}, before === after);
  if (sides.every(Array.isArray)) return printList([before ?? []].flat(), [after ?? []].flat());
  if (signOf(before, after) !== '~') return [JSON.stringify(sides[0])];
  return suffixed(printValue(before, undefined), ` -> ${JSON.stringify(after)}`);
}

function isDocument(value: Side): value is string {
  return typeof value === 'string' && /^[[{]/.test(value);
}

function printDocument(beforeText: string, afterText: string): Printed {
  const before = JSON.parse(beforeText) as Json;
  const after = JSON.parse(afterText) as Json;
  if (!isDeepStrictEqual(before, after)) return enclosed('jsonencode(', entry('~', '', printValue(before, after)), ')');
  return enclosed('jsonencode( # whitespace changes', entry(' ', '', printValue(before, before)), ')');
}

function printMap(before: Attributes, after: Attributes, showsUnchanged: boolean): Printed {
  const names = Object.keys({ ...before, ...after }).sort();
  const isShown = (name: string) => showsUnchanged || signOf(before[name], after[name]) !== ' ';
  const shown = names.filter((name) => isShown(name) && (before[name] ?? after[name] ?? '') !== '');
  const body = shown.flatMap((name) =>
    entry(signOf(before[name], after[name]), `${name} = `, printValue(before[name], after[name])),
  );
  return enclosed('{', [...body, ...hidden(names.length - shown.length)], '}');
}

function printList(before: Json[], after: Json[]): Printed {
  const body = pairElements(before, after).flatMap(([old, next]) =>
    entry(signOf(old, next), '', suffixed(printValue(old, next), ',')),
  );
  return enclosed('[', body, ']');
}

function pairElements(before: Json[], after: Json[]): [Side, Side][] {
  if (before.length === after.length && before.every(isMap)) return before.map((old, index) => [old, after[index]]);
  return diffArrays(before, after, { comparator: isDeepStrictEqual }).flatMap(({ value, added, removed }) =>
    value.map((element): [Side, Side] => [added ? undefined : element, removed ? undefined : element]),
  );
}

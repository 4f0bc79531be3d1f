/**
 * An attribute value. Plain JSON is already a Value, so readers copy nothing but the spine above a mark.
 * `undefined` in place of a Value means absent.
 */
export type Value =
  null | boolean | number | string | Value[] | ValueMap | ExactNumber | Unknown | Sensitive | NotShown | Printed;

/** Holds the {@link NotShown} of an object whose unchanged members a text plan left out. */
export const REST = Symbol('members not shown');

/** Any string is a key, `__proto__` too: read with {@link member} and write with {@link setMember}. */
export interface ValueMap {
  [key: string]: Value;
  [REST]?: NotShown;
}

/** Tells the classes below from a map with one test. */
abstract class Special {}

/** A number that a double would round. Every other number is a plain `number`; see `exactNumber`. */
export class ExactNumber extends Special {
  readonly digits: string;

  constructor(digits: string) {
    super();
    this.digits = digits;
  }
}

/** "(known after apply)". It equals nothing, not even itself. */
export class Unknown extends Special {
  readonly unknown = true;
}
export const UNKNOWN = new Unknown();

/** A value that Terraform marks sensitive. Where a text plan withholds it, `value` is a {@link NotShown}. */
export class Sensitive extends Special {
  readonly value: Value;

  constructor(value: Value) {
    super();
    this.value = value;
  }
}

/**
 * Something a text plan doesn't print: a secret, a run of list elements, the rest of an object. It equals only itself,
 * so one instance on both sides says "unchanged" and two instances say "changed".
 */
export class NotShown extends Special {
  readonly count: number;
  readonly blocks: number;

  /** How many attributes or elements, and how many blocks, it stands for. */
  constructor(count = 1, blocks = 0) {
    super();
    this.count = count;
    this.blocks = blocks;
  }
}

/**
 * A string known only by how a text plan printed it: the content of `jsonencode(…)`, or a heredoc that is marked as
 * changed while no line of it is. Like {@link NotShown}, two instances are different strings whatever their content.
 */
export class Printed extends Special {
  readonly language: 'json' | 'text';
  readonly content: Value;

  constructor(language: 'json' | 'text', content: Value) {
    super();
    this.language = language;
    this.content = content;
  }
}

export function isMap(value: Value | undefined): value is ValueMap {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Special);
}

export function member(value: Value | undefined, key: string): Value | undefined {
  return isMap(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function setMember(map: ValueMap, key: string, value: Value): void {
  if (key === '__proto__') Object.defineProperty(map, key, { value, enumerable: true, writable: true });
  else map[key] = value;
}

export function unmarked<T extends Value | undefined>(value: T): T | Value {
  return value instanceof Sensitive ? unmarked(value.value) : value;
}

export function holdsSensitive(value: Value | undefined): boolean {
  if (Array.isArray(value)) return value.some(holdsSensitive);
  if (!isMap(value)) return value instanceof Sensitive;
  for (const key in value) if (holdsSensitive(value[key])) return true;
  return false;
}

export function isNull(value: Value | undefined): value is null | undefined {
  return value === null || value === undefined;
}

/** null, absent, `[]` or `{}`. */
export function isEmpty(value: Value | undefined): boolean {
  if (typeof value !== 'object' || value === null) return isNull(value);
  if (Array.isArray(value)) return value.length === 0;
  return !(value instanceof Special) && sizeOf(value) === 0 && !value[REST];
}

/** Empty, `""`, `0` or `false`: what Go's zero values become. */
export function isZero(value: Value | undefined): boolean {
  return value === '' || value === 0 || value === false || isEmpty(value);
}

export function sizeOf(map: ValueMap): number {
  let size = 0;
  for (const _ in map) size++;
  return size;
}

/** Visits each member of either object, with its value in both. */
export function eachMember(
  a: ValueMap,
  b: ValueMap,
  visit: (key: string, inA: Value | undefined, inB: Value | undefined) => void,
): void {
  const keys = Object.keys(b);
  const values = Object.values(b);
  let shared = 0;
  for (const key in a) {
    // The two mostly have the same keys in the same order, and then nothing needs looking up.
    const inB = keys[shared] === key ? values[shared] : Object.hasOwn(b, key) ? b[key] : undefined;
    if (inB !== undefined) shared++;
    visit(key, a[key], inB);
  }
  if (shared < keys.length) for (const key of keys) if (!Object.hasOwn(a, key)) visit(key, undefined, b[key]);
}

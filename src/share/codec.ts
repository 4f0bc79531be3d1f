import * as v from 'valibot';

/** Both directions of one piece of the link format, so that the layout is written once. */
export interface Codec<T, Wire = unknown> {
  /** Checks untrusted JSON and gives the value. */
  schema: v.GenericSchema<unknown, T>;
  write(value: T): Wire;
}

/** What an absent field is written as, unless it is last and can be left out. */
const ABSENT = null;

export function plain<T>(schema: v.GenericSchema<unknown, T>): Codec<T> {
  return { schema, write: (value) => value };
}

export const text = plain(v.string());

export function count(most = Number.MAX_SAFE_INTEGER): Codec<number> {
  return plain(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most)));
}

export function mapped<Wire, T>(wire: Codec<Wire>, read: (wire: Wire) => T, write: (value: T) => Wire): Codec<T> {
  return { schema: v.pipe(wire.schema, v.transform(read)), write: (value) => wire.write(write(value)) };
}

/** One of a fixed list, written as its index. */
export function choice<const T>(options: readonly T[]): Codec<T> {
  return mapped(
    count(options.length - 1),
    (index) => options[index] as T,
    (value) => options.indexOf(value),
  );
}

export function optional<T>(codec: Codec<T>): Codec<T | undefined> {
  return {
    schema: v.pipe(
      v.nullish(codec.schema),
      v.transform((value) => value ?? undefined),
    ),
    write: (value) => (value === undefined ? ABSENT : codec.write(value)),
  };
}

/** An empty list is written as absent. */
export function list<T>(item: Codec<T>): Codec<T[]> {
  return {
    schema: v.nullish(v.array(item.schema), () => []),
    write: (values) => (values.length === 0 ? ABSENT : values.map((value) => item.write(value))),
  };
}

/** A list that is written as an iterator, for `jsonPieces`. */
export function lazyList<T>(item: Codec<T>): Codec<T[]> {
  return {
    schema: list(item).schema,
    write: (values) => (values.length === 0 ? ABSENT : values.values().map((value) => item.write(value))),
  };
}

/** An object, written as an array of its fields in the order given. Fields that a later writer appends are ignored. */
export function record<T>(fields: { [Name in keyof Required<T>]: Codec<T[Name]> }): Codec<T, unknown[]> {
  const names = Object.keys(fields) as (keyof T)[];
  const schemas: v.GenericSchema[] = names.map((name) => fields[name].schema);
  const named = (values: unknown[]) =>
    Object.fromEntries(names.flatMap((name, at) => (values[at] === undefined ? [] : [[name, values[at]]]))) as T;
  return {
    schema: v.pipe(v.tuple(schemas), v.transform(named)),
    write(value) {
      const values = names.map((name) => fields[name].write(value[name]));
      while (values.at(-1) === ABSENT) values.pop();
      return values;
    },
  };
}

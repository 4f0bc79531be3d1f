import { memoized } from '../model/collections.ts';
import { ExactNumber, isMap, isZero, NotShown, Printed, REST, Sensitive, type Value } from '../model/value.ts';

const MAX_WORDS = 500;

const quoted = memoized((key: string) => JSON.stringify(key));

const serials = new WeakMap<object, number>();
let nextSerial = 0;

function serialOf(object: object): number {
  let serial = serials.get(object);
  if (serial === undefined) serials.set(object, (serial = nextSerial++));
  return serial;
}

/**
 * The same for values that look the same. Marks, null members and members that a text plan hides play no part.
 * With a `mask`, that text stands for each sensitive value.
 */
export function fingerprint(value: Value | undefined, mask?: string): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  let parts = '';
  if (Array.isArray(value)) {
    for (const item of value) parts += `${parts && ','}${fingerprint(item, mask)}`;
    return `[${parts}]`;
  }
  if (isMap(value)) {
    for (const key of Object.keys(value).sort())
      if (value[key] !== null) parts += `${parts && ','}${quoted(key)}:${fingerprint(value[key], mask)}`;
    return `{${parts}}`;
  }
  if (value instanceof Sensitive) return fingerprint(mask ?? value.value);
  if (value instanceof Printed) return `<${fingerprint(value.content, mask)}>`;
  return value instanceof ExactNumber ? value.digits : `#${serialOf(value)}`;
}

/** Everything in a value that a text plan doesn't show. */
export function hiddenParts(value: Value | undefined, found: NotShown[] = []): NotShown[] {
  if (typeof value !== 'object' || value === null) return found;
  if (value instanceof NotShown) found.push(value);
  else if (value instanceof Sensitive) hiddenParts(value.value, found);
  else if (value instanceof Printed) hiddenParts(value.content, found);
  else if (Array.isArray(value)) for (const item of value) hiddenParts(item, found);
  else if (isMap(value)) {
    if (value[REST]) found.push(value[REST]);
    for (const key in value) hiddenParts(value[key], found);
  }
  return found;
}

/** The words in a value, loosely spelled, so that a respelled or lightly edited value keeps most of them. */
export function wordsOf(value: Value | undefined, words = new Set<string>()): Set<string> {
  if (isZero(value)) return words;
  if (typeof value !== 'object') {
    for (const word of String(value)
      .toLowerCase()
      .split(/[\s,/"[\]{}]+|[.:](?=\s|$)/, MAX_WORDS))
      if (word) words.add(word);
  } else if (value instanceof Sensitive) wordsOf(value.value, words);
  else if (value instanceof Printed) wordsOf(value.content, words);
  else if (Array.isArray(value)) for (const item of value) wordsOf(item, words);
  else if (isMap(value)) for (const item of Object.values(value)) wordsOf(item, words);
  return words;
}

/** From 0, for no word in common, to 1. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared += 1;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}

const NAMING_MEMBERS = ['Sid', 'name', 'Name', 'key', 'device_name', 'category', 'from_port', 'port', 'containerPort'];

/** What an object is called, if it has a member that names it. */
export function identityOf(value: Value | undefined): string | undefined {
  if (!isMap(value)) return undefined;
  for (const name of NAMING_MEMBERS) {
    const identity = value[name];
    if (identity && typeof identity !== 'object') return `${name}=${String(identity).toLowerCase().replace(/\.$/, '')}`;
  }
  return undefined;
}

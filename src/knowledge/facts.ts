import { memoized } from '../model/collections.ts';
import type { AttributeFacts, Edit, ProviderFacts, Spelling, TypeFacts } from '../model/facts.ts';
import type { Value } from '../model/value.ts';

/**
 * A file of public/knowledge/facts. A type is one string, so that loading a pack builds no trees: words of the form
 * `name:flags` or `name:flags=default`, each optionally followed by `{ children }` or by `@key` for shared children.
 */
export interface FactsPack {
  version: string;
  types: Record<string, string>;
  /** Children that recur, such as a pod's spec. */
  shared: Record<string, string>;
  sensitiveData: Record<string, string[]>;
}

/** The first word of a type that is built on SDKv2. */
export const SDK_V2 = 'SDKv2';

export const SHAPE_FLAGS = {
  string: 's',
  number: 'n',
  bool: 'b',
  list: 'l',
  set: 't',
  map: 'm',
  object: 'o',
  dynamic: 'd',
} satisfies Record<AttributeFacts['shape'], string>;

export const TRAIT_FLAGS = { block: 'B', optional: '?', required: '!', computed: 'c', sensitive: '*' };

export const REPLACE_FLAGS = { yes: 'Y', no: 'N', conditional: 'C' };

export const EDIT_FLAGS = { set: '+', unset: '-', changed: '~', grows: '>', shrinks: '<' } satisfies Record<
  Edit,
  string
>;

export const SPELLING_FLAGS = {
  case: 'I',
  json: 'J',
  'trailing-dot': '.',
  'trailing-slash': '/',
  whitespace: 'W',
  'self-link': 'L',
  order: 'O',
} satisfies Record<Spelling, string>;

type Attributes = ReadonlyMap<string, AttributeFacts>;

export function readFacts(pack: unknown): ProviderFacts {
  if (!isPack(pack)) throw new Error('This is not a pack of provider facts.');
  const shared = lazyTable(pack.shared, (text): Attributes => unpackAttributes(text.split(' ').reverse(), shared));
  return {
    version: pack.version,
    type: lazyTable(pack.types, (text) => unpackType(text, shared)),
    typeNames: () => Object.keys(pack.types),
    sensitiveData: (name) => (Object.hasOwn(pack.sensitiveData, name) && pack.sensitiveData[name]) || [],
  };
}

/** Looks a name up in `table`, and converts each entry at most once. */
export function lazyTable<Raw, Made>(
  table: Record<string, Raw>,
  make: (raw: Raw) => Made,
): (name: string) => Made | undefined {
  return memoized((name) => (Object.hasOwn(table, name) ? make(table[name]!) : undefined));
}

function isPack(pack: unknown): pack is FactsPack {
  return (
    typeof pack === 'object' &&
    pack !== null &&
    ['version', 'types', 'shared', 'sensitiveData'].every((key) => key in pack)
  );
}

function unpackType(text: string, shared: (key: string) => Attributes | undefined): TypeFacts {
  const words = text.split(' ').reverse();
  const sdkV2 = words.at(-1) === SDK_V2;
  if (sdkV2) words.pop();
  return { sdkV2, attributes: unpackAttributes(words, shared) };
}

/** Takes words off the end of `stack`, up to the closing brace. */
function unpackAttributes(stack: string[], shared: (key: string) => Attributes | undefined): Attributes {
  const attributes = new Map<string, AttributeFacts>();
  for (let word = stack.pop(); word && word !== '}'; word = stack.pop()) {
    const colon = word.indexOf(':');
    const facts = unpackFlags(word.slice(colon + 1));
    const next = stack.at(-1);
    if (next === '{' || next?.startsWith('@')) {
      stack.pop();
      facts.attributes = next === '{' ? unpackAttributes(stack, shared) : shared(next);
    }
    attributes.set(word.slice(0, colon), facts);
  }
  return attributes;
}

function unpackFlags(text: string): AttributeFacts {
  const equals = text.indexOf('=');
  const flags = equals < 0 ? text : text.slice(0, equals);
  const required = flags.includes(TRAIT_FLAGS.required);
  const facts: AttributeFacts = {
    shape: flagged(SHAPE_FLAGS, flags)[0] ?? 'dynamic',
    block: flags.includes(TRAIT_FLAGS.block),
    configurable: required || flags.includes(TRAIT_FLAGS.optional),
    required,
    computed: flags.includes(TRAIT_FLAGS.computed),
    sensitive: flags.includes(TRAIT_FLAGS.sensitive),
    replace: flagged(REPLACE_FLAGS, flags)[0] ?? 'unknown',
    replaceWhen: flagged(EDIT_FLAGS, flags),
    equal: flagged(SPELLING_FLAGS, flags),
  };
  if (equals >= 0) facts.default = JSON.parse(text.slice(equals + 1)) as Value;
  return facts;
}

function flagged<Name extends string>(table: Record<Name, string>, flags: string): Name[] {
  const names: Name[] = [];
  for (const name in table) if (flags.includes(table[name])) names.push(name);
  return names;
}

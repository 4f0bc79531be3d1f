import { createHash } from 'node:crypto';
import {
  EDIT_FLAGS,
  REPLACE_FLAGS,
  SDK_V2,
  SHAPE_FLAGS,
  SPELLING_FLAGS,
  TRAIT_FLAGS,
} from '../../src/knowledge/facts.ts';
import { sensitiveNames } from '../../src/knowledge/schema-facts.ts';
import type { AttributeFacts, TypeFacts } from '../../src/model/facts.ts';
import { jsonLines } from './json-lines.ts';

export interface GatheredFacts {
  version: string;
  types: Map<string, TypeFacts>;
  sensitiveData: Map<string, string[]>;
}

type Attributes = TypeFacts['attributes'];

/** Shorter children stay in place even if they recur, where a diff of the pack shows them. */
const SHARED_FROM_LENGTH = 300;

export function sensitiveDataOf(dataSources: Map<string, TypeFacts>): Map<string, string[]> {
  const named = [...dataSources].map(([source, { attributes }]) => [source, sensitiveNames(attributes)] as const);
  return new Map(named.filter(([, names]) => names.length > 0));
}

/** The text of a pack, which `readFacts` reads. */
export function packFacts({ version, types, sensitiveData }: GatheredFacts): string {
  const uses = new Map<string, number>();
  const keys = new Map<Attributes, string>();
  const countUse = (children: Attributes): string => {
    const text = packAttributes(children, countUse);
    if (text.length < SHARED_FROM_LENGTH) return text;
    const key = `@${createHash('sha256').update(text).digest('hex').slice(0, 10)}`;
    keys.set(children, key);
    uses.set(key, (uses.get(key) ?? 0) + 1);
    return key.padEnd(SHARED_FROM_LENGTH);
  };
  for (const type of types.values()) packAttributes(type.attributes, countUse);

  const shared = new Map<string, string>();
  const packChildren = (children: Attributes): string => {
    const key = keys.get(children);
    if (!key || uses.get(key) === 1)
      return ['{', packAttributes(children, packChildren), '}'].filter(Boolean).join(' ');
    if (!shared.has(key)) shared.set(key, packAttributes(children, packChildren));
    return key;
  };
  const packed = new Map<string, string>();
  for (const [name, { sdkV2, attributes }] of types) {
    packed.set(name, `${sdkV2 ? `${SDK_V2} ` : ''}${packAttributes(attributes, packChildren)}`);
  }
  return `{"version":${JSON.stringify(version)},\n"types":${jsonLines(packed)},\n"shared":${jsonLines(shared)},\n"sensitiveData":${jsonLines(sensitiveData)}}\n`;
}

function packAttributes(attributes: Attributes, packChildren: (children: Attributes) => string): string {
  const words = [...attributes].map(([name, facts]) => {
    const word = `${name}:${packFlags(facts)}${packDefault(facts)}`;
    return facts.attributes ? `${word} ${packChildren(facts.attributes)}` : word;
  });
  return words.join(' ');
}

function packFlags(facts: AttributeFacts): string {
  const flags = [
    SHAPE_FLAGS[facts.shape],
    facts.block && TRAIT_FLAGS.block,
    facts.required ? TRAIT_FLAGS.required : facts.configurable && TRAIT_FLAGS.optional,
    facts.computed && TRAIT_FLAGS.computed,
    facts.sensitive && TRAIT_FLAGS.sensitive,
    facts.replace !== 'unknown' && REPLACE_FLAGS[facts.replace],
    ...facts.replaceWhen.map((edit) => EDIT_FLAGS[edit]),
    ...facts.equal.map((spelling) => SPELLING_FLAGS[spelling]),
  ];
  return flags.filter(Boolean).join('');
}

/** A space would end the word. */
function packDefault(facts: AttributeFacts): string {
  return facts.default === undefined ? '' : `=${JSON.stringify(facts.default).replaceAll(' ', '\\u0020')}`;
}

import type { AttributeFacts, TypeFacts } from '../../../src/model/facts.ts';
import { doubtUpdatesInSet } from '../conclude.ts';
import { Code, qualify, type GoObject, type GoReader, type GoValue } from './go-values.ts';

const SHAPES: Record<string, AttributeFacts['shape']> = {
  String: 'string',
  Int: 'number',
  Float: 'number',
  Bool: 'bool',
  List: 'list',
  Set: 'set',
  Map: 'map',
};

const PLAIN = {
  block: false,
  required: false,
  sensitive: false,
  replace: 'unknown',
  replaceWhen: [],
  equal: [],
} as const;
const IMPLICIT_ID: AttributeFacts = { ...PLAIN, shape: 'string', configurable: true, computed: true };

/** The facts in an SDKv2 `schema.Resource`. */
export function resourceFacts(reader: GoReader, resource: GoObject): TypeFacts {
  const attributes = new Map([['id', IMPLICIT_ID], ...attributesOf(resource, false)]);
  for (const name of forcedByCode(reader, resource.get('CustomizeDiff'))) {
    const facts = attributes.get(name);
    if (facts && facts.replace !== 'yes') attributes.set(name, { ...facts, replace: 'conditional' });
  }
  return { sdkV2: true, attributes };
}

function attributesOf(resource: GoObject, inSet: boolean): [string, AttributeFacts][] {
  const schemas = resource.get('Schema');
  if (!(schemas instanceof Map)) return [];
  const attributes = [...schemas].flatMap(([name, schema]): [string, AttributeFacts][] =>
    schema instanceof Map ? [[name, attributeFacts(schema, inSet)]] : [],
  );
  return inSet ? doubtUpdatesInSet(attributes) : attributes;
}

function attributeFacts(schema: GoObject, inSet: boolean): AttributeFacts {
  const is = (flag: string) => schema.get(flag) === true;
  const shape = SHAPES[codeOf(schema.get('Type')).replace('schema.Type', '')] ?? 'dynamic';
  const element = schema.get('Elem');
  const hasChildren = element instanceof Map && element.has('Schema') && shape !== 'map';
  const children = hasChildren ? new Map(attributesOf(element, inSet || shape === 'set')) : undefined;
  const configurable = is('Optional') || is('Required');
  const fallback = schema.get('Default');
  return {
    ...PLAIN,
    shape,
    block: configurable && hasChildren && !codeOf(schema.get('ConfigMode')).endsWith('Attr'),
    configurable,
    required: is('Required'),
    computed: is('Computed'),
    sensitive: is('Sensitive'),
    replace: configurable ? replacement(schema, children) : 'unknown',
    ...(fallback !== undefined && typeof fallback !== 'object' && { default: typed(fallback, shape) }),
    ...(children && { attributes: children }),
  };
}

function replacement(schema: GoObject, children?: TypeFacts['attributes']): AttributeFacts['replace'] {
  const forceNew = schema.get('ForceNew');
  if (forceNew === true) return 'yes';
  // ApplyOnce hides every change after creation, so the provider never says what one would take.
  if (forceNew instanceof Code || /Apply(Only)?Once/.test(codeOf(schema.get('DiffSuppressFunc')))) return 'unknown';
  const comesWithBlock = [...(children?.values() ?? [])].filter((child) => child.required || child.default);
  return comesWithBlock.some((child) => child.replace === 'yes') ? 'yes' : 'no';
}

/** The SDK converts a default to the attribute's type. */
function typed(value: string | number | boolean, shape: AttributeFacts['shape']): string | number | boolean {
  if (shape === 'string') return String(value);
  if (shape === 'number') return Number(value);
  return shape === 'bool' ? String(value) === 'true' : value;
}

/** The attributes on which CustomizeDiff, or a function that it names, may call ForceNew. */
function forcedByCode(reader: GoReader, code: GoValue | undefined): string[] {
  if (!(code instanceof Code)) return [];
  const named = [...code.text.matchAll(/[\w.]+/g)].map(([name]) => qualify(name, code.goPackage));
  const bodies = named.map((name) => new Code(reader.index.get(name) ?? '', name.slice(0, name.indexOf('.'))));
  return [code, ...bodies].flatMap(({ text, goPackage }) =>
    [...text.matchAll(/\.ForceNew\w*\(\s*(?:"(\w+)"|([\w.]+))/g)].flatMap(([, literal, constant = '']) => {
      const name = literal ?? reader.declared(qualify(constant, goPackage));
      return typeof name === 'string' ? [name] : [];
    }),
  );
}

function codeOf(value: GoValue | undefined): string {
  return value instanceof Code ? value.text : '';
}

import type { AttributeFacts, ProviderFacts, TypeFacts } from '../model/facts.ts';
import { lazyTable } from './facts.ts';

/** One provider in the output of `terraform providers schema -json`. */
export interface ProviderSchema {
  provider?: { block: BlockSchema };
  resource_schemas?: Record<string, { block: BlockSchema }>;
  data_source_schemas?: Record<string, { block: BlockSchema }>;
}

export interface BlockSchema {
  attributes?: Record<string, AttributeSchema>;
  block_types?: Record<string, { nesting_mode: Nesting; block: BlockSchema; min_items?: number; max_items?: number }>;
}

export interface AttributeSchema {
  type?: TypeSchema;
  nested_type?: BlockSchema & { nesting_mode: Nesting };
  description?: string;
  required?: boolean;
  optional?: boolean;
  computed?: boolean;
  sensitive?: boolean;
  write_only?: boolean;
}

export type TypeSchema =
  | 'string'
  | 'number'
  | 'bool'
  | 'dynamic'
  | ['list' | 'set' | 'map', TypeSchema]
  | ['object', Record<string, TypeSchema>]
  | ['tuple', TypeSchema[]];

type Nesting = 'single' | 'group' | 'list' | 'set' | 'map';
type Traits = Pick<AttributeFacts, 'block' | 'configurable' | 'required' | 'computed' | 'sensitive'>;
type Attributes = Map<string, AttributeFacts>;

/** Facts for each provider in the output of `terraform providers schema -json`, by its short name. */
export function factsFromSchema(schemaJson: unknown): Map<string, ProviderFacts> {
  return new Map([...providerSchemas(schemaJson)].map(([name, schema]) => [name, providerFacts(schema)]));
}

export function providerSchemas(schemaJson: unknown): Map<string, ProviderSchema> {
  const schemas =
    typeof schemaJson === 'object' && schemaJson && 'provider_schemas' in schemaJson && schemaJson.provider_schemas;
  if (typeof schemas !== 'object' || schemas === null) {
    throw new Error('This is not the output of `terraform providers schema -json`: it has no "provider_schemas".');
  }
  const entries = Object.entries(schemas as Record<string, ProviderSchema>);
  return new Map(entries.map(([address, schema]) => [address.slice(address.lastIndexOf('/') + 1), schema]));
}

function providerFacts(schema: ProviderSchema): ProviderFacts {
  const resources = schema.resource_schemas ?? {};
  const sensitiveData = lazyTable(schema.data_source_schemas ?? {}, ({ block }) => sensitiveNames(blockFacts(block)));
  return {
    version: '',
    type: lazyTable(resources, ({ block }) => typeFacts(block)),
    typeNames: () => Object.keys(resources),
    sensitiveData: (name) => sensitiveData(name) ?? [],
  };
}

/** A schema doesn't name its SDK, but only SDKv2 adds an `id` that is optional, computed and undescribed. */
export function typeFacts(block: BlockSchema): TypeFacts {
  const id = block.attributes?.id;
  return { sdkV2: Boolean(id?.optional && id.computed && !id.description), attributes: blockFacts(block) };
}

export function sensitiveNames(attributes: ReadonlyMap<string, AttributeFacts>): string[] {
  return [...attributes].flatMap(([name, facts]) => {
    if (facts.sensitive) return [name];
    return facts.attributes ? sensitiveNames(facts.attributes).map((inner) => `${name}.${inner}`) : [];
  });
}

function blockFacts(block: BlockSchema): Attributes {
  const attributes: Attributes = new Map();
  for (const [name, attribute] of Object.entries(block.attributes ?? {}))
    attributes.set(name, attributeFacts(attribute));
  for (const [name, nested] of Object.entries(block.block_types ?? {})) {
    const traits = {
      block: true,
      configurable: true,
      required: Boolean(nested.min_items),
      computed: false,
      sensitive: false,
    };
    attributes.set(name, makeFacts(nestingShape(nested.nesting_mode), traits, blockFacts(nested.block)));
  }
  return attributes;
}

function attributeFacts(attribute: AttributeSchema): AttributeFacts {
  const { type = 'dynamic', nested_type: nested, required = false, optional = false } = attribute;
  const { computed = false, sensitive = false } = attribute;
  const traits = { block: false, configurable: required || optional, required, computed, sensitive };
  return nested ? makeFacts(nestingShape(nested.nesting_mode), traits, blockFacts(nested)) : plainFacts(type, traits);
}

function plainFacts(type: TypeSchema, traits: Traits): AttributeFacts {
  if (typeof type === 'string') return makeFacts(type, traits);
  const object = type[0] === 'object' || type[0] === 'tuple' ? type : type[1];
  const shape = type[0] === 'tuple' ? 'list' : type[0];
  if (typeof object === 'string' || object[0] !== 'object') return makeFacts(shape, traits);

  // An object type says nothing of its members but their types: they are computed only if nothing can be configured.
  const inherited = { ...traits, required: false, computed: !traits.configurable };
  const members = Object.entries(object[1]).map(([name, member]) => [name, plainFacts(member, inherited)] as const);
  return makeFacts(shape, traits, new Map(members));
}

function makeFacts(shape: AttributeFacts['shape'], traits: Traits, attributes?: Attributes): AttributeFacts {
  return { shape, ...traits, replace: 'unknown', replaceWhen: [], equal: [], ...(attributes && { attributes }) };
}

function nestingShape(nesting: Nesting): AttributeFacts['shape'] {
  return nesting === 'single' || nesting === 'group' ? 'object' : nesting;
}

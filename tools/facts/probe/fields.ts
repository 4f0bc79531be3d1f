import type { AttributeSchema, BlockSchema, TypeSchema } from '../../../src/knowledge/schema-facts.ts';

/** An attribute or a block. Blocks, nested attributes and attributes of an object type all have `children`. */
export interface Field {
  name: string;
  /** Names from the top down, ending in this field's. */
  path: string[];
  parent?: Field;
  collection?: 'list' | 'set' | 'map';
  /** Of the value, or of the collection's elements. */
  kind: 'string' | 'number' | 'bool' | 'object' | 'other';
  children: Field[];
  block: boolean;
  required: boolean;
  configurable: boolean;
  computed: boolean;
  maxItems?: number;
  description?: string;
}

type Traits = Pick<Field, 'block' | 'required' | 'configurable' | 'computed' | 'maxItems' | 'description'>;

export function fieldsOf(schema: BlockSchema, parent?: Field): Field[] {
  const attributes = Object.entries(schema.attributes ?? {}).map(([name, attribute]) => {
    const { nested_type: nested, type = 'dynamic' } = attribute;
    const field = newField(name, parent, traitsOf(attribute));
    return nested ? withChildren(field, nested.nesting_mode, nested) : withType(field, type);
  });
  const blocks = Object.entries(schema.block_types ?? {}).map(([name, nested]) => {
    const required = Boolean(nested.min_items);
    const traits = { block: true, required, configurable: true, computed: false, maxItems: nested.max_items };
    return withChildren(newField(name, parent, traits), nested.nesting_mode, nested.block);
  });
  return [...attributes, ...blocks];
}

export function descendants(fields: readonly Field[]): Field[] {
  return fields.flatMap((field) => [field, ...descendants(field.children)]);
}

export function isLeaf(field: Field): boolean {
  return field.kind !== 'object';
}

function traitsOf({ required = false, optional, computed = false, write_only, description }: AttributeSchema): Traits {
  // A write-only attribute is never in a state or a plan.
  return {
    block: false,
    required,
    configurable: (required || Boolean(optional)) && !write_only,
    computed,
    description,
  };
}

function newField(name: string, parent: Field | undefined, traits: Traits): Field {
  return { name, path: [...(parent?.path ?? []), name], parent, kind: 'other', children: [], ...traits };
}

function withChildren(field: Field, nesting: string, schema: BlockSchema): Field {
  if (nesting === 'list' || nesting === 'set' || nesting === 'map') field.collection = nesting;
  field.kind = 'object';
  field.children = fieldsOf(schema, field);
  return field;
}

function withType(field: Field, type: TypeSchema): Field {
  if (typeof type === 'string') return Object.assign(field, { kind: type === 'dynamic' ? 'other' : type });
  if (type[0] === 'object') {
    const members = Object.entries(type[1]).map(([name, member]) => [
      name,
      { type: member, optional: field.configurable },
    ]);
    return withChildren(field, 'single', { attributes: Object.fromEntries(members) as BlockSchema['attributes'] });
  }
  if (type[0] === 'tuple' || field.collection) return field;
  field.collection = type[0];
  return withType(field, type[1]);
}

import { isDeepStrictEqual } from 'node:util';
import { FAKE } from '../fakes.ts';
import { isDataMap, isUnknown, type Data, type DataMap } from './data.ts';
import { isLeaf, type Field } from './fields.ts';

/** The field's value with these elements; a field that is no collection takes the first. */
export function wrap(field: Field, ...elements: Data[]): Data {
  if (!field.collection) return elements[0] ?? null;
  if (field.collection !== 'map') return elements;
  return Object.fromEntries(elements.map((element, index) => [`${FAKE.word}${index}`, element]));
}

export function elementsOf(field: Field, value: Data): Data[] {
  if (Array.isArray(value)) return value;
  if (!isDataMap(value)) return [];
  return field.collection === 'map' ? Object.values(value) : [value];
}

/** A probe puts one element in each block on its way, so a field names one place. */
export function valueAt(root: DataMap, field: Field): Data {
  const holder = field.parent ? elementsOf(field.parent, valueAt(root, field.parent))[0] : root;
  return isDataMap(holder) ? (holder[field.name] ?? null) : null;
}

export function withValue(root: DataMap, field: Field, value: Data): DataMap {
  if (!field.parent) return { ...root, [field.name]: value };
  const [holder, ...others] = elementsOf(field.parent, valueAt(root, field.parent));
  const changed = { ...(isDataMap(holder) && holder), [field.name]: value };
  return withValue(root, field.parent, wrap(field.parent, changed, ...others));
}

/** A configuration as Terraform sends it: what isn't set is null, or empty if it is a list of blocks. */
export function whole(fields: readonly Field[], sparse: DataMap): DataMap {
  return eachField(fields, (field) => {
    const value = sparse[field.name] ?? null;
    if (value === null) return field.block ? wrap(field) : null;
    return mapObjects(field, value, (object) => whole(field.children, object));
  });
}

/** The state that applying a plan could leave. Made-up values would fail the framework's typed attributes. */
export function applied(fields: readonly Field[], planned: DataMap, sdkV2: boolean): DataMap {
  return eachField(fields, (field) => {
    const value = planned[field.name] ?? null;
    if (isUnknown(value)) return sdkV2 ? zeroOf(field) : null;
    return mapObjects(field, value, (object) => applied(field.children, object, sdkV2));
  });
}

/** Terraform's proposed new state: the configuration, with the prior value where a computed attribute is null. */
export function proposed(fields: readonly Field[], config: DataMap, prior: DataMap): DataMap {
  return eachField(fields, (field) => {
    const value = config[field.name] ?? null;
    const priorValue = prior[field.name] ?? null;
    if (value === null) return field.computed ? priorValue : null;
    const priorElements = elementsOf(field, priorValue);
    return mapObjects(field, value, (object, index) => {
      const priorObject = priorElements[index];
      if (!isDataMap(priorObject)) return object;
      const merged = proposed(field.children, object, priorObject);
      // A set's element that differs in anything is another element.
      return field.collection === 'set' && !isDeepStrictEqual(merged, priorObject) ? object : merged;
    });
  });
}

function eachField(fields: readonly Field[], valueOf: (field: Field) => Data): DataMap {
  const object: DataMap = {};
  for (const field of fields) object[field.name] = valueOf(field);
  return object;
}

function mapObjects(field: Field, value: Data, change: (object: DataMap, index: number) => DataMap): Data {
  if (isLeaf(field) || value === null) return value;
  return wrap(
    field,
    ...elementsOf(field, value).map((element, index) => (isDataMap(element) ? change(element, index) : element)),
  );
}

function zeroOf(field: Field): Data {
  return field.collection ? wrap(field) : { string: '', number: 0, bool: false, object: null, other: null }[field.kind];
}

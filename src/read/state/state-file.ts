import { formatAddress } from '../../model/address.ts';
import type { Step } from '../../model/path.ts';
import { isMap, member, setMember, type Value } from '../../model/value.ts';
import { listAt, textAt, valueAt } from '../fields.ts';
import { parseSections, type Sections } from '../json/json-node.ts';
import { maskOfPaths, sensitiveIf, withSensitive } from '../marks.ts';
import { providerName, toolName } from '../provider-name.ts';
import { expandFlat } from './flat-attributes.ts';
import type { State, StateObject } from './state.ts';

/** The `typeof` of a value of each primitive type. */
const PRIMITIVES = new Map([
  ['string', ['string']],
  ['bool', ['boolean']],
  ['number', ['number', 'object']],
  ['dynamic', []],
]);
const COLLECTIONS = new Set<Value | undefined>(['list', 'set', 'map', 'tuple', 'object']);

/** Version 4, as written since 0.12. */
export function readStateFile(sections: Sections): State {
  const objects: StateObject[] = [];
  const providers = new Set<string | undefined>();
  for (const node of sections.get('resources')?.elements() ?? []) {
    const resource = node.parse();
    providers.add(textAt(resource, 'provider'));
    for (const instance of listAt(resource, 'instances')) objects.push(readObject(resource, instance));
  }
  return { ...readHeader(sections, providers), objects, outputs: readOutputs(sections.get('outputs')?.parse()) };
}

export function readHeader(
  sections: Sections,
  providers: Iterable<string | undefined>,
): Pick<State, 'tool' | 'serial' | 'lineage'> {
  const state = parseSections(sections, ['serial', 'lineage', 'terraform_version']);
  const serial = member(state, 'serial');
  return {
    tool: toolName(textAt(state, 'terraform_version'), providers),
    serial: typeof serial === 'number' ? serial : undefined,
    lineage: textAt(state, 'lineage'),
  };
}

export function readOutputs(outputs: Value | undefined): Map<string, Value> {
  return new Map(
    Object.entries(isMap(outputs) ? outputs : {}).map(([name, output]) => [
      name,
      sensitiveIf(member(output, 'sensitive'), member(output, 'value') ?? null),
    ]),
  );
}

export function instanceKey(key: Value | undefined): Step | undefined {
  return typeof key === 'string' || typeof key === 'number' ? key : undefined;
}

function readObject(resource: Value, instance: Value): StateObject {
  const module = textAt(resource, 'module') ?? '';
  const mode = textAt(resource, 'mode') === 'data' ? 'data' : 'managed';
  const type = textAt(resource, 'type') ?? '';
  const name = textAt(resource, 'name') ?? '';
  const flat = member(instance, 'attributes_flat');
  const attributes = isMap(flat) ? expandFlat(flat) : unwrapMembers(member(instance, 'attributes') ?? {});
  const deposed = textAt(instance, 'deposed');
  return {
    address: formatAddress({ module, mode, type, name, key: instanceKey(member(instance, 'index_key')) }),
    module,
    mode,
    type,
    provider: providerName(textAt(resource, 'provider'), type),
    value: withSensitive(attributes, maskOfPaths(listAt(instance, 'sensitive_attributes').map(readSteps))) ?? {},
    ...(isMap(flat) && { flat }),
    ...(deposed && { deposed }),
    ...(textAt(instance, 'status') === 'tainted' && { tainted: true }),
  };
}

function readSteps(path: Value): Value[] {
  return [path].flat().map((step) => valueAt(step, 'value', 'value') ?? member(step, 'value') ?? null);
}

/**
 * An attribute of dynamic type is stored as `{value, type}`. A list's element is never one, and blocks with just those
 * two attributes are common.
 */
function unwrapMembers(value: Value): Value {
  if (Array.isArray(value)) value.forEach(unwrapMembers);
  if (!isMap(value)) return value;
  for (const name in value) {
    const attribute = value[name];
    if (isMap(attribute) && isWrapped(attribute)) setMember(value, name, attribute.value ?? null);
    else if (typeof attribute === 'object') unwrapMembers(attribute);
  }
  return value;
}

function isWrapped(object: Record<string, Value>): boolean {
  const { type, value } = object;
  if (type === undefined || value === undefined || Object.keys(object).length !== 2) return false;
  if (Array.isArray(type)) return type.length > 1 && COLLECTIONS.has(type[0]) && typeof value === 'object';
  const fitting = typeof type === 'string' ? PRIMITIVES.get(type) : undefined;
  return fitting !== undefined && (value === null || fitting.includes(typeof value));
}

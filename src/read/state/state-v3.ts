import { formatAddress, formatModule } from '../../model/address.ts';
import { isMap, member, type Value } from '../../model/value.ts';
import { entriesAt, listAt, textAt, textsAt } from '../fields.ts';
import { parseSections, type Sections } from '../json/json-node.ts';
import { providerName } from '../provider-name.ts';
import { expandFlat } from './flat-attributes.ts';
import { readHeader, readOutputs } from './state-file.ts';
import type { State, StateObject } from './state.ts';

/** Version 3, as written until 0.11. */
export function readStateV3(sections: Sections): State {
  const modules = listAt(parseSections(sections, ['modules']), 'modules');
  const root = modules.find((module) => addressOf(module) === '');
  return {
    ...readHeader(sections, []),
    untyped: true,
    objects: modules.flatMap((module) =>
      entriesAt(module, 'resources').flatMap(([key, resource]) => readObjects(addressOf(module), key, resource)),
    ),
    outputs: readOutputs(member(root, 'outputs')),
    moduleOutputs: modules
      .filter((module) => module !== root)
      .map((module) => Object.fromEntries(readOutputs(member(module, 'outputs')))),
  };
}

function addressOf(module: Value): string {
  const [, ...names] = textsAt(module, 'path');
  return formatModule(names.map((name) => ({ name })));
}

function readObjects(module: string, key: string, resource: Value): StateObject[] {
  const mode = key.startsWith('data.') ? 'data' : 'managed';
  const [type = '', name = '', index] = key.split('.').slice(mode === 'data' ? 1 : 0);
  const address = formatAddress({ module, mode, type, name, key: index === undefined ? undefined : Number(index) });
  const provider = providerName(textAt(resource, 'provider'), type);
  return [member(resource, 'primary'), ...listAt(resource, 'deposed')].flatMap((instance, position) => {
    if (!isMap(instance)) return [];
    const attributes = member(instance, 'attributes');
    const flat = { id: textAt(instance, 'id') ?? '', ...(isMap(attributes) && attributes) };
    // Deposed objects have no keys yet. Terraform numbers them when it upgrades the state.
    const deposed = position > 0 && position.toString(16).padStart(8, '0');
    const tainted = member(instance, 'tainted') === true;
    return {
      address,
      module,
      mode,
      type,
      provider,
      value: expandFlat(flat),
      flat,
      tainted,
      ...(deposed && { deposed }),
    };
  });
}

import { formatAddress, parseAddress } from '../../model/address.ts';
import { member, type Value } from '../../model/value.ts';
import { asText, textAt } from '../fields.ts';
import type { JsonNode, Sections } from '../json/json-node.ts';
import { withSensitive } from '../marks.ts';
import { providerName, toolName } from '../provider-name.ts';
import { instanceKey, readOutputs } from './state-file.ts';
import type { State, StateObject } from './state.ts';

interface Listed {
  node: JsonNode;
  /** The address of its module. */
  module: JsonNode | undefined;
}

/**
 * `terraform show -json` of a state, which is also the form of a plan's `prior_state`. Where the plan's changes hold
 * all the managed objects already (`listed` counts them), only the data sources are parsed.
 */
export function readShownState(state: Sections | undefined, listed = 0): State {
  const values = state?.get('values')?.members();
  const all = resourcesIn(values?.get('root_module'));
  const others = all.filter(({ node }) => !node.hasMember('mode', 'managed'));
  const wanted = all.length - others.length > listed ? all : others;
  const resources = wanted.map(({ node, module }) => ({
    resource: node.parse(),
    module: asText(module?.parse()) ?? '',
  }));
  return {
    tool: toolName(
      state?.get('terraform_version')?.parse(),
      resources.map(({ resource }) => textAt(resource, 'provider_name')),
    ),
    objects: resources.map(({ resource, module }) => readObject(resource, module)),
    outputs: readOutputs(values?.get('outputs')?.parse()),
  };
}

function resourcesIn(module: JsonNode | undefined, found: Listed[] = []): Listed[] {
  const sections = module?.members();
  const address = sections?.get('address');
  for (const node of sections?.get('resources')?.elements() ?? []) found.push({ node, module: address });
  for (const child of sections?.get('child_modules')?.elements() ?? []) resourcesIn(child, found);
  return found;
}

/** 0.12 leaves the module and the key out of `address`, so it is put together from the parts. */
function readObject(resource: Value, module: string): StateObject {
  const written = textAt(resource, 'address') ?? '';
  const type = textAt(resource, 'type') ?? parseAddress(written)?.type ?? '';
  const name = textAt(resource, 'name');
  const mode = textAt(resource, 'mode') === 'data' ? 'data' : 'managed';
  const key =
    instanceKey(member(resource, 'index')) ?? (written.endsWith(']') ? parseAddress(written)?.key : undefined);
  const deposed = textAt(resource, 'deposed_key');
  return {
    address: name === undefined ? written : formatAddress({ module, mode, type, name, key }),
    module,
    mode,
    type,
    provider: providerName(textAt(resource, 'provider_name'), type),
    value: withSensitive(member(resource, 'values'), member(resource, 'sensitive_values')) ?? {},
    ...(deposed && { deposed }),
    ...(member(resource, 'tainted') === true && { tainted: true }),
  };
}

import { formatAddress, parseAddress } from '../../model/address.ts';
import { member, type Value } from '../../model/value.ts';
import { textAt } from '../fields.ts';
import type { JsonNode } from '../json/json-node.ts';
import { withSensitive } from '../marks.ts';
import { providerName, toolName } from '../provider-name.ts';
import { instanceKey, readOutputs } from './state-file.ts';
import type { State, StateObject } from './state.ts';

/**
 * `terraform show -json` of a state, which is also the form of a plan's `prior_state`. Resources at the `skipped`
 * addresses aren't even parsed.
 */
export function readShownState(state: JsonNode | undefined, skipped?: ReadonlySet<Value | undefined>): State {
  const values = state?.member('values');
  const objects: StateObject[] = [];
  const providers = new Set<string | undefined>();
  const modules = [values?.member('root_module')];
  for (const module of modules) {
    const sections = new Map(module?.members());
    const address = sections.get('address')?.parse();
    for (const node of sections.get('resources')?.elements() ?? []) {
      if (skipped?.has(node.member('address')?.parse())) continue;
      const resource = node.parse();
      objects.push(readObject(resource, typeof address === 'string' ? address : ''));
      providers.add(textAt(resource, 'provider_name'));
    }
    for (const child of sections.get('child_modules')?.elements() ?? []) modules.push(child);
  }
  return {
    tool: toolName(state?.member('terraform_version')?.parse(), providers),
    objects,
    outputs: readOutputs(values?.member('outputs')?.parse()),
  };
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
  };
}

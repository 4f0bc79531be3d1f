import { configuration } from './configuration.ts';
import {
  type Action,
  actionOf,
  addressOf,
  applied,
  type Attributes,
  driftOf,
  each,
  isMap,
  type Json,
  moduleOf,
  PROVIDER,
  type Resource,
  TERRAFORM_VERSION,
} from './resource.ts';
import { REGION } from './service.ts';

const ACTIONS: Record<Action, string[]> = { 'no-op': ['no-op'], update: ['update'], replace: ['delete', 'create'] };

/** What `terraform show -json` gives for a plan. */
export function planJson(resources: Resource[]): object {
  const terraform_version = TERRAFORM_VERSION;
  return {
    format_version: '1.2',
    terraform_version,
    planned_values: values(resources, planned),
    resource_drift: driftOf(resources).map(resourceChange),
    resource_changes: resources.map(resourceChange),
    prior_state: { format_version: '1.0', terraform_version, values: values(resources, ({ before }) => before) },
    configuration: configuration(resources),
    applyable: true,
    complete: true,
    errored: false,
  };
}

function planned(resource: Resource): Attributes {
  return Object.fromEntries(Object.entries(applied(resource)).filter(([name]) => !resource.unknown?.includes(name)));
}

function naming(resource: Resource): object {
  const { type, name } = resource;
  return { address: addressOf(resource), mode: 'managed', type, name, provider_name: PROVIDER };
}

function identity({ before: { arn, id } }: Resource): object | undefined {
  return arn ? { arn, id, region: REGION } : undefined;
}

function resourceChange(resource: Resource): object {
  const { before, unknown, sensitive, forcesReplacement } = resource;
  const after = planned(resource);
  return {
    ...naming(resource),
    module_address: moduleOf(resource),
    change: {
      actions: ACTIONS[actionOf(resource)],
      before,
      after,
      after_unknown: unknown ? mask(after, unknown) : {},
      before_sensitive: mask(before, sensitive),
      after_sensitive: mask(after, sensitive),
      before_identity: identity(resource),
      after_identity: identity(resource),
      replace_paths: forcesReplacement && [[forcesReplacement]],
    },
    action_reason: forcesReplacement && 'replace_because_cannot_update',
  };
}

function values(resources: Resource[], sideOf: (resource: Resource) => Attributes): object {
  const shown = (resource: Resource) => {
    const side = sideOf(resource);
    return {
      ...naming(resource),
      schema_version: 0,
      values: side,
      sensitive_values: mask(side, resource.sensitive),
      identity: identity(resource),
    };
  };
  const modules = [...Map.groupBy(resources, moduleOf)].map(([address, members]) => ({
    address,
    resources: members.map(shown),
  }));
  const root = modules.find(({ address }) => !address);
  return { root_module: { ...root, child_modules: modules.filter((module) => module !== root) } };
}

/** A mask repeats every collection of its value, marked or not. */
function mask(attributes: Attributes, marked: string[] = []): Attributes {
  const collections = Object.entries(attributes).filter(([, value]) => typeof value === 'object' && value !== null);
  return { ...Object.fromEntries(collections.map(([name, value]) => [name, unmarked(value)])), ...each(marked, true) };
}

function unmarked(value: Json): Json {
  if (Array.isArray(value)) return value.map(unmarked);
  return isMap(value) && mask(value);
}

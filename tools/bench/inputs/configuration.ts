import { PROVIDER, type Resource } from './resource.ts';
import { REGION } from './service.ts';

/** The `configuration` of plan JSON, where all instances of a module call share one module. */
export function configuration(resources: Resource[]): object {
  const calls = Map.groupBy(resources, ({ module }) => module?.call);
  const moduleCalls = [...calls].flatMap(([call, members]) => (call ? [[call, moduleCall(members)] as const] : []));
  const aws = { name: 'aws', full_name: PROVIDER, expressions: { region: { constant_value: REGION } } };
  return {
    provider_config: { aws },
    root_module: { resources: calls.get(undefined)?.map(block), module_calls: Object.fromEntries(moduleCalls) },
  };
}

function moduleCall(members: Resource[]): object {
  const firstInstance = members.filter(({ module }) => module?.key === members[0]?.module?.key);
  return {
    source: './modules/service',
    expressions: { name: { references: ['each.key'] } },
    for_each_expression: { references: ['local.services'] },
    module: { resources: firstInstance.map(block), variables: { name: {} } },
  };
}

function block({ module, type, name, edits = {}, unknown, references = {} }: Resource): object {
  const expressions: Record<string, object> = {};
  for (const [argument, value] of Object.entries(edits)) {
    const isSet = value !== null && argument !== 'tags_all' && !unknown?.includes(argument);
    if (isSet) expressions[argument] = module ? { references: ['var.name'] } : {};
  }
  for (const [argument, target] of Object.entries(references)) {
    expressions[argument] = { references: [target, target.slice(0, target.lastIndexOf('.'))] };
  }
  const address = `${type}.${name}`;
  return { address, mode: 'managed', type, name, provider_config_key: 'aws', expressions, schema_version: 0 };
}

import type { Surrounding } from '../../model/change-set.ts';
import { isMap, member, type Value } from '../../model/value.ts';
import { entriesAt, listAt, textAt, valueAt } from '../fields.ts';
import { sensitiveIf } from '../marks.ts';
import { providerName } from '../provider-name.ts';
import { constantOf, isExpression } from './expressions.ts';

/** Nothing in the JSON flags a write-only argument, but providers name them alike. */
const WRITE_ONLY = '_wo';

/** The values that a plan's `variables` and `configuration` hold in clear and unmarked, with their marks put back. */
export function configuredValues(plan: Value): Surrounding[] {
  const configuration = member(plan, 'configuration');
  const root = member(configuration, 'root_module');
  const variables = entriesAt(plan, 'variables').flatMap(([name, variable]) =>
    named(name, member(variable, 'value'), valueAt(root, 'variables', name)),
  );
  const providers = entriesAt(configuration, 'provider_config').map(([, provider]) => ({
    provider: providerName(textAt(provider, 'full_name') ?? textAt(provider, 'name')),
    value: constantsIn(member(provider, 'expressions') ?? null) ?? {},
  }));
  return [...variables, ...providers, ...moduleValues(root)];
}

function moduleValues(module: Value | undefined): Surrounding[] {
  return [
    ...entriesAt(module, 'variables').flatMap(([name, variable]) => named(name, member(variable, 'default'), variable)),
    ...entriesAt(module, 'outputs').flatMap(([name, output]) =>
      named(name, constantOf(member(output, 'expression')), output),
    ),
    ...listAt(module, 'resources').flatMap((resource) => writeOnlyValues(member(resource, 'expressions'))),
    ...entriesAt(module, 'module_calls').flatMap(([, call]) => [
      ...entriesAt(call, 'expressions').flatMap(([name, expression]) =>
        named(name, constantOf(expression), valueAt(call, 'module', 'variables', name)),
      ),
      ...moduleValues(member(call, 'module')),
    ]),
  ];
}

function named(name: string, value: Value | undefined, declaration: Value | undefined): Surrounding[] {
  if (value === undefined || value === null) return [];
  return [{ value: { [name]: sensitiveIf(member(declaration, 'sensitive'), value) } }];
}

function writeOnlyValues(node: Value | undefined, found: Surrounding[] = []): Surrounding[] {
  if (Array.isArray(node)) for (const item of node) writeOnlyValues(item, found);
  else if (isMap(node)) {
    for (const name in node) {
      if (name.endsWith(WRITE_ONLY)) found.push(...named(name, constantOf(node[name]), { sensitive: true }));
      else writeOnlyValues(node[name], found);
    }
  }
  return found;
}

function constantsIn(node: Value): Value {
  if (Array.isArray(node)) return node.map(constantsIn);
  if (!isMap(node) || isExpression(node)) return constantOf(node) ?? null;
  return Object.fromEntries(Object.entries(node).map(([name, inner]) => [name, constantsIn(inner)]));
}

import { parseAddress, withoutKeys } from '../../model/address.ts';
import type { Config, Provenance, ResourceChange } from '../../model/change-set.ts';
import { isMap, isNull, member, unmarked, UNKNOWN, type Value } from '../../model/value.ts';
import { constantOf, isExpression } from './expressions.ts';
import { merge, UNTRACED, type ModuleScope } from './module-scope.ts';

type Answer = ReturnType<Config['argument']>;

/** Most resources are never asked about, so nothing is looked up before the first question. */
export class ResourceConfig implements Config {
  readonly #root: ModuleScope;
  readonly #resource: ResourceChange;
  #block?: Value;
  #dependencies?: Provenance;

  constructor(root: ModuleScope, resource: ResourceChange) {
    this.#root = root;
    this.#resource = resource;
  }

  argument(names: readonly string[]): Answer {
    const block = this.#findBlock();
    if (!block) return 'undetermined';
    const written = findArgument([member(block, 'expressions') ?? {}], [this.#resource.after ?? null], names);
    return typeof written === 'string' ? written : this.#root.at(this.#resource.module).trace(written, block);
  }

  dependencies(): Provenance {
    const block = this.#findBlock();
    if (!block) return UNTRACED;
    const scope = this.#root.at(this.#resource.module);
    const body = member(block, 'expressions');
    const { mode, after } = this.#resource;
    return (this.#dependencies ??= merge([
      scope.trace(body, block),
      scope.ordering(block),
      scope.inherited(),
      // All that is known of a pending read was configured, so a block that isn't listed is a dynamic one.
      { references: [], untraced: mode === 'data' && hasUnlistedBlocks([body ?? {}], [after ?? null]) },
    ]));
  }

  /** All the instances of a module have the same blocks. */
  #findBlock(): Value | undefined {
    const { address, module, mode, type } = this.#resource;
    return (this.#block ??= this.#root
      .at(withoutKeys(module))
      .resource(`${mode === 'data' ? 'data.' : ''}${type}.${parseAddress(address)?.name}`));
  }
}

export function outputConfig(root: ModuleScope, name: string): Config {
  return { argument: () => root.output(name), dependencies: () => root.output(name) };
}

/** `bodies` are the blocks that the configuration lists at one place, and `planned` the objects that the plan has there. */
function findArgument(bodies: Value[], planned: Value[], names: readonly string[]): Value[] | Extract<Answer, string> {
  const [name, ...rest] = names;
  if (name === undefined) return bodies;
  const nodes = childrenNamed(bodies, name);
  if (nodes.length === 0) {
    const someAreDynamic = planned.length > bodies.length || planned.includes(UNKNOWN);
    return rest.length > 0 || someAreDynamic ? 'undetermined' : 'unwritten';
  }
  if (rest.length === 0) return nodes;
  const areBlocks = bodies.some((body) => Array.isArray(member(body, name))) || !nodes.every(isExpression);
  if (areBlocks) return findArgument(nodes, childrenNamed(planned, name), rest);
  return nodes.some((expression) => maySet(expression, rest)) ? nodes : 'unwritten';
}

function maySet(expression: Value, names: readonly string[]): boolean {
  const constant = constantOf(expression);
  return constant === undefined || names.reduce(childrenNamed, [constant].flat()).length > 0;
}

function hasUnlistedBlocks(bodies: Value[], planned: Value[]): boolean {
  const names = new Set(planned.flatMap((object) => (isMap(object) ? Object.keys(object) : [])));
  return [...names].some((name) => {
    if (bodies.some((body) => isMap(member(body, name)))) return false;
    const listed = childrenNamed(bodies, name);
    const blocks = childrenNamed(planned, name).filter(isMap);
    return blocks.length > listed.length || hasUnlistedBlocks(listed, blocks);
  });
}

function childrenNamed(parents: Value[], name: string): Value[] {
  return parents.flatMap((parent) => {
    const child = unmarked(member(unmarked(parent), name));
    return isNull(child) ? [] : child;
  });
}

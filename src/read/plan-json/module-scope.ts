import { formatKey, parseModule } from '../../model/address.ts';
import type { Provenance, Reference } from '../../model/change-set.ts';
import { cached } from '../../model/collections.ts';
import { member, type Value } from '../../model/value.ts';
import { entriesAt, listAt, textAt, textsAt, valueAt } from '../fields.ts';
import { expressionsIn, referencesOf } from './expressions.ts';

const NOTHING: Provenance = { references: [], untraced: false };
export const UNTRACED: Provenance = { references: [], untraced: true };

/** The kind or type, the name, the instance key and the attribute. */
const REFERENCE = /^((?:data\.|ephemeral\.)?[^.[]+)\.([^.[]+)(\[(?:\d+|"[^"\\]*(?:\\.[^"\\]*)*")\])?(?:\.([^.[]+))?/;

/** The instances of a module share its configuration, and so the index of its resources. */
const resourceIndexes = new WeakMap<object, Map<string | undefined, Value>>();

/** One instance of a module in the plan's `configuration`. It turns the references made there into absolute ones. */
export class ModuleScope {
  private readonly module: Value | undefined;
  private readonly prefix: string;
  private readonly caller: { scope: ModuleScope; call: Value | undefined } | undefined;
  private readonly children = new Map<string, ModuleScope>();
  private readonly traced = new Map<string, Provenance>();

  constructor(module: Value | undefined, prefix = '', caller?: { scope: ModuleScope; call: Value | undefined }) {
    this.module = module;
    this.prefix = prefix;
    this.caller = caller;
  }

  /** The instance at the module part of an address. */
  at(module: string): ModuleScope {
    return cached(this.children, module, () =>
      parseModule(module).reduce<ModuleScope>((outer, { name, key }) => outer.child(name, formatKey(key)), this),
    );
  }

  /** `key` is as in an address, `["a"]`, or empty. */
  child(name: string, key: string): ModuleScope {
    let child = this.children.get(name + key);
    if (!child) {
      const call = valueAt(this.module, 'module_calls', name);
      child = new ModuleScope(member(call, 'module'), `${this.prefix}module.${name}${key}.`, { scope: this, call });
      this.children.set(name + key, child);
    }
    return child;
  }

  resource(address: string): Value | undefined {
    const resources = listAt(this.module, 'resources');
    const index =
      resourceIndexes.get(resources) ?? new Map(resources.map((block) => [textAt(block, 'address'), block]));
    resourceIndexes.set(resources, index);
    return index.get(address);
  }

  output(name: string): Provenance {
    return this.once(`output.${name}`, () => {
      const block = valueAt(this.module, 'outputs', name);
      return block ? merge([this.trace(member(block, 'expression'), block), this.ordering(block)]) : UNTRACED;
    });
  }

  /** What the expressions in `node` refer to. `block` is the resource or module call that gives `each` its meaning. */
  trace(node: Value | undefined, block: Value | undefined): Provenance {
    const references = expressionsIn(node).flatMap(referencesOf);
    return merge(references.map((reference) => this.follow(reference, block)));
  }

  /** What a block waits for beside its arguments: `count`, `for_each` and `depends_on`. */
  ordering(block: Value | undefined): Provenance {
    return merge([
      this.trace(member(block, 'count_expression'), undefined),
      this.trace(member(block, 'for_each_expression'), undefined),
      {
        references: textsAt(block, 'depends_on').map((address) => ({ address: this.prefix + address })),
        untraced: false,
      },
    ]);
  }

  /** What the calls of this module, and of those round it, wait for. */
  inherited(): Provenance {
    const { caller } = this;
    if (!caller) return NOTHING;
    return this.once('inherited', () => merge([caller.scope.ordering(caller.call), caller.scope.inherited()]));
  }

  private follow(reference: string, block: Value | undefined): Provenance {
    const [, kind, name = '', key = '', attribute] = REFERENCE.exec(reference) ?? [];
    switch (kind) {
      case 'var':
        return this.variable(name);
      case 'module':
        return attribute ? this.child(name, key).output(attribute) : this.child(name, key).outputs();
      case 'each':
        // An instance's key is fixed by its address, like `count.index`.
        return name === 'key' ? NOTHING : this.trace(member(block, 'for_each_expression'), undefined);
      case 'count':
      case 'path':
      case 'terraform':
      case 'tofu':
        return NOTHING;
      case 'local':
      case 'self':
      case undefined:
        return UNTRACED;
      default:
        return {
          references: [{ address: `${this.prefix}${kind}.${name}${key}`, ...(attribute && { attribute }) }],
          untraced: false,
        };
    }
  }

  private variable(name: string): Provenance {
    const { caller } = this;
    if (!caller) return NOTHING;
    return this.once(`var.${name}`, () => caller.scope.trace(valueAt(caller.call, 'expressions', name), caller.call));
  }

  outputs(): Provenance {
    if (!this.module) return UNTRACED;
    return this.once('outputs', () => merge(entriesAt(this.module, 'outputs').map(([name]) => this.output(name))));
  }

  private once(key: string, work: () => Provenance): Provenance {
    let provenance = this.traced.get(key);
    if (!provenance) {
      // A reference to a whole module can lead back here.
      this.traced.set(key, UNTRACED);
      provenance = work();
      this.traced.set(key, provenance);
    }
    return provenance;
  }
}

export function merge(parts: readonly Provenance[]): Provenance {
  if (parts.length < 2) return parts[0] ?? NOTHING;
  const references = new Map<string, Reference>();
  for (const part of parts) {
    for (const reference of part.references) references.set(`${reference.address} ${reference.attribute}`, reference);
  }
  return { references: [...references.values()], untraced: parts.some(({ untraced }) => untraced) };
}

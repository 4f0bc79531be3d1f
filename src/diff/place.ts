import type { AttributeFacts } from '../model/facts.ts';
import type { Step } from '../model/path.ts';

/**
 * An `attribute` is declared by the provider's schema, so null and absent are one. An `entry` is the user's data: a key
 * of a map, or anything inside a document or a dynamic value.
 */
export type Role = 'resource' | 'attribute' | 'element' | 'entry';

type Attributes = ReadonlyMap<string, AttributeFacts>;

const NO_FACTS: Attributes = new Map();

/**
 * Where a value stands in a resource type, whatever the resource and the list indexes. All the nodes at one place share
 * one instance, so what depends on the place alone is worked out once: see {@link perPlace}.
 */
export class Place {
  readonly type: string;
  readonly parent: Place | undefined;
  /** The path without its list indexes. */
  readonly names: readonly string[];
  readonly role: Role;
  /** Of the nearest attribute, here or above. */
  readonly facts: AttributeFacts | undefined;
  /** Set where its members are attributes. Empty if no facts are known. */
  readonly members: Attributes | undefined;
  /** The nearest string above that was opened up. */
  readonly document: Place | undefined;
  /** The attribute, block or key that it is, or is an element of. */
  readonly name: string;
  /** `type.block.attribute`, and on into a document. */
  readonly dotted: string;
  /** An attribute, or an element of one: not a map's entry, nor anything inside a document or a dynamic value. */
  readonly isSchemaValue: boolean;
  /** The names below the nearest document, dotted. Empty outside one. */
  readonly inDocument: string;
  readonly answers: unknown[] = [];
  private named: Map<string, Place> | undefined;
  private element: Place | undefined;
  private top: Place | undefined;

  private constructor(
    type: string,
    parent: Place | undefined,
    names: readonly string[],
    role: Role,
    facts: AttributeFacts | undefined,
    members: Attributes | undefined,
    document: Place | undefined,
  ) {
    this.type = type;
    this.parent = parent;
    this.names = names;
    this.role = role;
    this.facts = facts;
    this.members = members;
    this.document = document;
    this.name = names.at(-1) ?? '';
    const isNamed = names !== parent?.names;
    this.dotted = !parent ? type : isNamed ? `${parent.dotted}.${this.name}` : parent.dotted;
    this.inDocument = document ? names.slice(document.names.length).join('.') : '';
    this.isSchemaValue = (role === 'element' ? parent?.role : role) === 'attribute' && facts?.shape !== 'dynamic';
  }

  static root(type: string, attributes = NO_FACTS): Place {
    return new Place(type, undefined, [], 'resource', undefined, attributes, undefined);
  }

  /** With no step, the top of the document that the string here spells. */
  child(step: Step | undefined): Place {
    if (step === undefined)
      return (this.top ??= new Place(this.type, this, this.names, 'entry', this.facts, undefined, this));
    if (typeof step === 'number') return (this.element ??= this.below(this.names, 'element', this.facts));
    let child = (this.named ??= new Map<string, Place>()).get(step);
    if (!child) {
      const names = [...this.names, step];
      child = this.members
        ? this.below(names, 'attribute', this.members.get(step))
        : this.below(names, 'entry', this.facts);
      this.named.set(step, child);
    }
    return child;
  }

  private below(names: readonly string[], role: Role, facts: AttributeFacts | undefined): Place {
    return new Place(this.type, this, names, role, facts, this.membersBelow(role, facts), this.document);
  }

  private membersBelow(role: Role, facts: AttributeFacts | undefined): Attributes | undefined {
    if (role === 'attribute') return facts?.shape === 'object' ? facts.attributes : undefined;
    if (this.role !== 'attribute') return undefined;
    if (facts) return facts.attributes;
    // With no facts, an object in a list is taken for a block, and any other object for the user's data.
    return role === 'element' ? NO_FACTS : undefined;
  }
}

let questions = 0;

/** Remembers the answer for each place. The context must be the same whenever one place is asked about. */
export function perPlace<T extends object | boolean | string, Context = void>(
  answer: (place: Place, context: Context) => T,
): (place: Place, context: Context) => T {
  const slot = questions++;
  return (place, context) => (place.answers[slot] ??= answer(place, context)) as T;
}

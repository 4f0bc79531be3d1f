import type { Path, Step } from '../../model/path.ts';
import { isMap, isNull, member, NotShown, Printed, REST, Sensitive, setMember, UNKNOWN } from '../../model/value.ts';
import type { Value, ValueMap } from '../../model/value.ts';
import type { Container, Entry, Term } from './syntax.ts';

/** The same instance on both sides means unchanged. */
export interface Sides {
  before: Value | undefined;
  after: Value | undefined;
}

interface Maps {
  before: ValueMap;
  after: ValueMap;
}

/** In JSON: a value that a CI system masked, or a heredoc. */
const OBSCURED = /\*\*\*|\[MASKED\]|\\n/;

const same = (value: Value): Sides => ({ before: value, after: value });

/** Turns the printed tree of one resource into its values before and after. */
export class SideBuilder {
  readonly replacePaths: Path[] = [];
  readonly blocks = new Set<string>();
  /** An object was printed as removed, whole and with nothing masked or trimmed, so its like being added is a reprint. */
  reprinted = false;
  /** The text contradicts itself, as after an edit by hand. */
  inconsistent = false;
  private readonly path: Step[] = [];
  private readonly blockNames: string[] = [];
  /** While inside `jsonencode`: the length of the path to that string, which is as far as Terraform's paths go. */
  private jsonAt: number | undefined;

  object({ entries }: Container): Sides {
    const maps: Maps = { before: {}, after: {} };
    let changed = false;
    let [count, blocks] = [0, 0];
    for (const entry of entries) {
      if (entry.term.kind === 'hidden') {
        count += entry.term.count;
        blocks += entry.term.blocks;
      } else if (entry.key !== undefined) {
        this.path.push(entry.key);
        const { before, after } = entry.block
          ? this.block(entry, entry.key, maps)
          : this.attribute(entry, entry.key, maps);
        this.path.pop();
        changed ||= before !== after;
      }
    }
    if (count + blocks > 0) maps.before[REST] = maps.after[REST] = new NotShown(count, blocks);
    return changed ? maps : same(maps.before);
  }

  entry(entry: Entry): Sides {
    if (entry.forcesReplacement) this.replacePaths.push(this.path.slice(0, this.jsonAt));
    const { marker, term, next } = entry;
    const sides = this.term(term);
    if (next) return this.withArrow(entry, sides.before, this.term(next).after);
    if (marker === '+') return { before: undefined, after: sides.after };
    if (marker === '-') return { before: sides.before, after: undefined };
    return marker === '~' && sides.before === sides.after ? this.changedOutOfSight(entry, sides.before) : sides;
  }

  private attribute(entry: Entry, key: string, maps: Maps): Sides {
    const sides = this.entry(entry);
    this.put(maps.before, key, sides.before);
    this.put(maps.after, key, sides.after);
    return sides;
  }

  /** A key may come twice, removed and then added, but each side has room for one value. */
  private put(map: ValueMap, key: string, value: Value | undefined): void {
    if (value === undefined) return;
    if (!Object.hasOwn(map, key) || map[key] === null) setMember(map, key, value);
    else if (value !== null) this.inconsistent = true;
  }

  private block(entry: Entry, key: string, maps: Maps): Sides {
    this.blockNames.push(key);
    this.blocks.add(this.blockNames.join('.'));
    const [before, after] = [maps.before, maps.after].map((map) => {
      if (!Object.hasOwn(map, key)) setMember(map, key, entry.label === undefined ? [] : {});
      return member(map, key);
    });
    let sides: Sides;
    if (entry.term.kind === 'plain' && entry.label === undefined) {
      // `~ name (known after apply)` stands for all the blocks of that name.
      sides = { before: undefined, after: UNKNOWN };
      if (entry.forcesReplacement) this.replacePaths.push([...this.path]);
      setMember(maps.after, key, UNKNOWN);
    } else sides = this.element(entry, before, after);
    this.blockNames.pop();
    return sides;
  }

  private element(entry: Entry, before: Value | undefined, after: Value | undefined): Sides {
    const counted = entry.marker === '-' ? before : after;
    this.path.push(entry.label ?? (Array.isArray(counted) ? counted.length : 0));
    const sides = this.entry(entry);
    this.path.pop();
    if (entry.marker === '-' && isMap(sides.before)) this.reprinted ||= !OBSCURED.test(JSON.stringify(sides.before));
    this.append(before, entry.label, sides.before);
    this.append(after, entry.label, sides.after);
    return sides;
  }

  private append(collection: Value | undefined, label: string | undefined, value: Value | undefined): void {
    if (value === undefined) return;
    if (label === undefined && Array.isArray(collection)) collection.push(value);
    else if (label !== undefined && isMap(collection)) this.put(collection, label, value);
    else if (collection !== UNKNOWN) this.inconsistent = true;
  }

  private term(term: Term): Sides {
    switch (term.kind) {
      case 'plain':
        return same(term.value);
      case 'object':
        return this.object(term);
      case 'list':
        return this.list(term);
      case 'json':
        return this.json(term);
      case 'heredoc':
        return { before: term.before, after: term.after };
      case 'sensitive':
        return same(new Sensitive(new NotShown()));
      case 'hidden':
        return same(new NotShown(term.count + term.blocks));
      case 'unread':
        return same(new NotShown());
      case 'write-only':
        return same(null);
    }
  }

  private list({ entries }: Container): Sides {
    const [before, after]: [Value[], Value[]] = [[], []];
    let changed = false;
    for (const entry of entries) {
      const sides = this.element(entry, before, after);
      changed ||= sides.before !== sides.after;
    }
    if (!changed) return same(before);
    // Removed and added again, yet printed alike: heredocs are trimmed, and CI systems mask secrets.
    const alike = before.length === after.length && before.every((value, index) => value === after[index]);
    return alike ? { before: before.map(asPrinted), after: after.map(asPrinted) } : { before, after };
  }

  private json({ entries }: Container): Sides {
    const outer = this.jsonAt;
    this.jsonAt ??= this.path.length;
    const contents = entries.map((entry) => this.entry(entry));
    this.jsonAt = outer;
    const before = contents.filter((sides) => sides.before !== undefined).map((sides) => sides.before);
    const after = contents.filter((sides) => sides.after !== undefined).map((sides) => sides.after);
    if (before.length > 1 || after.length > 1) this.inconsistent = true;
    return before[0] === after[0]
      ? same(printedJson(before[0]))
      : { before: printedJson(before[0]), after: printedJson(after[0]) };
  }

  private withArrow(entry: Entry, before: Value | undefined, after: Value | undefined): Sides {
    // Elements, map keys and the members of a JSON document go away. Only an attribute stays, as null.
    const attribute = entry.key !== undefined && !entry.quoted && !entry.block && this.jsonAt === undefined;
    if (entry.marker === '-' && after === null && !attribute) return { before, after: undefined };
    return before === after ? this.changedOutOfSight(entry, before) : { before, after };
  }

  /** The line is marked as changed, yet both sides print alike. They must not come out equal. */
  private changedOutOfSight({ term, markedOnly }: Entry, value: Value | undefined): Sides {
    if (term.kind === 'sensitive') {
      const inner = new NotShown();
      if (markedOnly) return { before: inner, after: inner, [markedOnly]: new Sensitive(inner) };
      return { before: value, after: new Sensitive(inner) };
    }
    if (typeof value === 'string') return { before: asPrinted(value), after: asPrinted(value) };
    if (value instanceof Printed) return { before: value, after: new Printed(value.language, value.content) };
    if (term.kind === 'unread' || value === UNKNOWN) return { before: new NotShown(), after: value };
    // Terraform does print `~` on a collection or a null with no change in view: "" shows as null, for one.
    if (term.kind === 'plain' && value !== null) this.inconsistent = true;
    return { before: value, after: value };
  }
}

function asPrinted(value: Value): Value {
  return typeof value === 'string' ? new Printed('text', value) : value;
}

function printedJson(content: Value | undefined): Value {
  if (isNull(content)) return null;
  return content === UNKNOWN ? UNKNOWN : new Printed('json', content);
}

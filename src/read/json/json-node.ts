import { LIMITS } from '../../model/input.ts';
import { parseJson } from '../../model/json.ts';
import type { Value } from '../../model/value.ts';
import { tooManyResources } from '../refusals.ts';
import { COMMA, OPEN_LIST, OPEN_OBJECT, Scanner, skipSpace, TO_CLOSING } from './scanner.ts';

const utf8 = new TextDecoder();

/** The members of an object, by name. */
export type Sections = ReadonlyMap<string, JsonNode>;

/**
 * A value in a JSON document that is known to be well formed, and is still bytes. Much of a plan is never needed, and
 * the rest takes less time and memory when it is parsed an entry at a time.
 */
export class JsonNode {
  private readonly scanner: Scanner;
  private readonly start: number;
  readonly end: number;

  private constructor(scanner: Scanner, start: number) {
    this.scanner = scanner;
    this.start = start;
    this.end = scanner.skipValue(start);
  }

  /** The document that begins at `start`. Throws `MalformedJson`. */
  static scan(bytes: Uint8Array, start = 0): JsonNode {
    return new JsonNode(new Scanner(bytes), skipSpace(bytes, start));
  }

  get isList(): boolean {
    return this.scanner.bytes[this.start] === OPEN_LIST;
  }

  parse(): Value {
    const text = utf8.decode(this.scanner.bytes.subarray(this.start, this.end));
    return this.scanner.sawLongNumber ? parseJson(text) : (JSON.parse(text) as Value);
  }

  /** None, unless this is a list. Only lists of resources are taken apart, so their limit applies. */
  elements(): JsonNode[] {
    const elements: JsonNode[] = [];
    for (let at = this.first(OPEN_LIST); at !== undefined;) {
      const element = new JsonNode(this.scanner, at);
      if (elements.push(element) > LIMITS.resources) throw tooManyResources();
      at = this.next(element.end);
    }
    return elements;
  }

  /** None, unless this is an object. */
  members(): Sections {
    const { scanner } = this;
    const members = new Map<string, JsonNode>();
    for (let at = this.first(OPEN_OBJECT); at !== undefined;) {
      const name = JSON.parse(utf8.decode(scanner.bytes.subarray(at, scanner.skipValue(at)))) as string;
      const value = new JsonNode(scanner, scanner.skipKey(at));
      members.set(name, value);
      at = this.next(value.end);
    }
    return members;
  }

  /** Whether this object has that member, spelt in plain ASCII. It decodes nothing, and so suits long lists. */
  hasMember(name: string, text: string): boolean {
    for (let at = this.first(OPEN_OBJECT); at !== undefined;) {
      const value = this.scanner.skipKey(at);
      if (this.spells(at, name)) return this.spells(value, text);
      at = this.next(this.scanner.skipValue(value));
    }
    return false;
  }

  private spells(start: number, text: string): boolean {
    const { bytes } = this.scanner;
    for (let i = 0; i < text.length; i++) if (bytes[start + 1 + i] !== text.charCodeAt(i)) return false;
    return this.scanner.skipValue(start) === start + text.length + 2;
  }

  private first(bracket: number): number | undefined {
    const { bytes } = this.scanner;
    if (bytes[this.start] !== bracket) return undefined;
    const at = skipSpace(bytes, this.start + 1);
    return bytes[at] === bracket + TO_CLOSING ? undefined : at;
  }

  private next(previousEnd: number): number | undefined {
    const { bytes } = this.scanner;
    const at = skipSpace(bytes, previousEnd);
    return bytes[at] === COMMA ? skipSpace(bytes, at + 1) : undefined;
  }
}

/** An object of those sections, each parsed whole. An absent one is null. */
export function parseSections(sections: Sections, names: readonly string[]): Value {
  return Object.fromEntries(names.map((name) => [name, sections.get(name)?.parse() ?? null]));
}

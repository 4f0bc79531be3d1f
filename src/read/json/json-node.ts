import { parseJson } from '../../model/json.ts';
import type { Value } from '../../model/value.ts';
import {
  COMMA,
  OPEN_LIST,
  OPEN_OBJECT,
  skipKey,
  skipSpace,
  skipString,
  skipValue,
  TO_CLOSING,
  type Outline,
} from './scan.ts';

const utf8 = new TextDecoder();

/**
 * A value in a JSON document that is known to be well formed, and is still bytes. Much of a plan is never needed, and
 * the rest takes less time and memory when it is parsed an entry at a time.
 */
export class JsonNode {
  private constructor(
    private readonly bytes: Uint8Array,
    private readonly outline: Outline,
    private readonly start: number,
    readonly end: number,
  ) {}

  /** The document that begins at `start`. Throws `MalformedJson`. */
  static scan(bytes: Uint8Array, start = 0): JsonNode {
    const outline: Outline = { ends: new Map(), longNumbers: false };
    const first = skipSpace(bytes, start);
    return new JsonNode(bytes, outline, first, skipValue(bytes, first, outline));
  }

  get isList(): boolean {
    return this.bytes[this.start] === OPEN_LIST;
  }

  parse(): Value {
    const text = utf8.decode(this.bytes.subarray(this.start, this.end));
    return this.outline.longNumbers ? parseJson(text) : (JSON.parse(text) as Value);
  }

  /** None, unless this is a list. */
  elements(): JsonNode[] {
    const elements: JsonNode[] = [];
    for (let at = this.first(OPEN_LIST); at !== undefined;) {
      const element = this.nodeAt(at);
      elements.push(element);
      at = this.next(element);
    }
    return elements;
  }

  /** None, unless this is an object. */
  *members(): Generator<[string, JsonNode]> {
    for (let at = this.first(OPEN_OBJECT); at !== undefined;) {
      const name = JSON.parse(utf8.decode(this.bytes.subarray(at, skipString(this.bytes, at)))) as string;
      const value = this.nodeAt(skipKey(this.bytes, at));
      yield [name, value];
      at = this.next(value);
    }
  }

  member(wanted: string): JsonNode | undefined {
    for (const [name, value] of this.members()) if (name === wanted) return value;
    return undefined;
  }

  private nodeAt(start: number): JsonNode {
    return new JsonNode(this.bytes, this.outline, start, this.outline.ends.get(start) ?? skipValue(this.bytes, start));
  }

  private first(bracket: number): number | undefined {
    if (this.bytes[this.start] !== bracket) return undefined;
    const at = skipSpace(this.bytes, this.start + 1);
    return this.bytes[at] === bracket + TO_CLOSING ? undefined : at;
  }

  private next(previous: JsonNode): number | undefined {
    const at = skipSpace(this.bytes, previous.end);
    return this.bytes[at] === COMMA ? skipSpace(this.bytes, at + 1) : undefined;
  }
}

/** The members of a document's outermost object. */
export type Sections = ReadonlyMap<string, JsonNode>;

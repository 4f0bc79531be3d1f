import { isScalar, parseAllDocuments, visit, type Document as YamlDocument } from 'yaml';
import { LIMITS } from '../model/input.ts';
import { parseJson } from '../model/json.ts';
import { ExactNumber, isMap, Printed, type Value } from '../model/value.ts';
import type { Language } from './node.ts';

export interface Document {
  language: Language;
  content: Value;
}

const JSON_START = /^\s*[[{]/;
const YAML_LINE = /^(?:- +)?["']?[\w./-]+["']?:(?: |$)/m;
/** The YAML parser is some fifty times slower than JSON's. Longer text is compared line by line. */
const MAX_YAML_LENGTH = 500_000;

/** The object or list that a string spells in JSON. */
export function openJson(value: Value | undefined): Document | undefined {
  if (value instanceof Printed)
    return value.language === 'json' ? { language: 'json', content: value.content } : undefined;
  if (typeof value !== 'string' || !JSON_START.test(value) || isTooDeep(value)) return undefined;
  try {
    return { language: 'json', content: parseJson(value) };
  } catch {
    return undefined;
  }
}

/** Such a string is compared as text. Brackets inside its strings count too, which only errs that way. */
function isTooDeep(json: string): boolean {
  if (json.length < 4 * LIMITS.nesting) return false;
  let depth = 0;
  for (const [bracket] of json.matchAll(/[[\]{}]/g)) {
    if ((depth += bracket === '[' || bracket === '{' ? 1 : -1) > LIMITS.nesting) return true;
  }
  return false;
}

/**
 * The object or list that a string spells in JSON or YAML. Several YAML documents make a list. One line is taken for
 * prose, unless a document is expected.
 */
export function openDocument(value: Value | undefined, isExpected = () => false): Document | undefined {
  const json = openJson(value);
  if (json || typeof value !== 'string' || value.length > MAX_YAML_LENGTH || !YAML_LINE.test(value)) return json;
  return value.includes('\n') || isExpected() ? openYaml(value) : undefined;
}

function openYaml(text: string): Document | undefined {
  const documents = parseAllDocuments(text, { version: '1.1', logLevel: 'silent' });
  const faults = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  if (faults.some(({ code }) => code !== 'TAG_RESOLVE_FAILED')) return undefined;
  try {
    const contents = documents.map(contentOf);
    const content = contents.length === 1 ? contents[0] : contents;
    return Array.isArray(content) || isMap(content) ? { language: 'yaml', content } : undefined;
  } catch {
    return undefined;
  }
}

function contentOf(document: YamlDocument): Value {
  visit(document, {
    Node(key, node) {
      const { tag } = node;
      // `!Ref x` isn't `x`, so the tag becomes a key.
      if (tag?.startsWith('!') && delete node.tag) return document.createNode({ [tag]: node });
      if (tag) throw new SyntaxError('A binary, set or other typed value has no JSON form');
      // Parsers disagree on `yes`, `010` and `1.10`, so such a literal equals only the same literal.
      if (isScalar(node) && isAmbiguous(node.value, node.source)) {
        node.value = key === 'key' ? node.source : new ExactNumber(node.source ?? '');
      }
      return undefined;
    },
  });
  return document.toJS() as Value;
}

function isAmbiguous(value: unknown, source: string | undefined): boolean {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value) !== source;
  return value instanceof Date;
}

/** A comment can be an instruction (`#cloud-config`), and the parsed value doesn't show it. */
export function sameComments(a: Value | undefined, b: Value | undefined): boolean {
  const comments = (text: Value | undefined) => (typeof text === 'string' ? text.match(/#.*/g)?.join('\n') : undefined);
  return comments(a) === comments(b);
}

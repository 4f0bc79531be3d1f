import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonNode } from './json-node.ts';
import { MalformedJson, skipSpace } from './scanner.ts';

const encode = (text) => new TextEncoder().encode(text);

function scans(text) {
  const bytes = encode(text);
  try {
    return skipSpace(bytes, JsonNode.scan(bytes).end) === bytes.length;
  } catch (error) {
    if (error instanceof MalformedJson) return false;
    throw error;
  }
}

function parses(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function rebuild(node) {
  const members = [...node.members()];
  if (members.length > 0) return Object.fromEntries(members.map(([name, value]) => [name, rebuild(value)]));
  return node.isList ? node.elements().map(rebuild) : node.parse();
}

test('the scanner accepts just what JSON.parse accepts', async () => {
  const piece = fc.constantFrom(
    ...'{}[]",:\\-+.eE019 \t\n\x00\x0b\x7fé/uanf'.split(''),
    '',
    'null',
    '\\u00e9',
    '\\u12',
  );
  const property = fc.property(
    fc.json({ maxDepth: 3 }),
    fc.nat(),
    fc.nat(2),
    piece,
    (json, position, removed, added) => {
      const at = position % (json.length + 1);
      const text = json.slice(0, at) + added + json.slice(at + removed);
      expect(scans(text)).toBe(parses(text));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 10_000 });
});

test('a document taken apart equals the document parsed whole, at any indentation', async () => {
  const property = fc.property(fc.jsonValue({ stringUnit: 'grapheme' }), fc.nat(4), (value, indent) => {
    const document = { large: ['x'.repeat(2000), value], value };
    expect(JSON.stringify(rebuild(JsonNode.scan(encode(JSON.stringify(document, null, indent)))))).toBe(
      JSON.stringify(document),
    );
  });
  await fc.assert(property, { seed: 2, numRuns: 300 });
});

test('hasMember looks at whole names and values of the object itself', () => {
  const isManaged = (object) => JsonNode.scan(encode(JSON.stringify(object))).hasMember('mode', 'managed');
  expect(isManaged({ modes: 'data', values: { mode: 'data' }, mode: 'managed' })).toBe(true);
  expect(isManaged({ values: { mode: 'managed' }, mode: 'data' })).toBe(false);
  expect(isManaged({ mode: 'managed2' })).toBe(false);
});

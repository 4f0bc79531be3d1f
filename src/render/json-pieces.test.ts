import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inChunks } from './chunks.ts';
import { jsonPieces } from './json-pieces.ts';

test('the pieces join to what JSON.stringify gives, with a list for each iterator', async () => {
  const member = fc.oneof(fc.constant(undefined), fc.jsonValue(), fc.array(fc.jsonValue()));
  const lazy = (value) => (Array.isArray(value) ? value.values() : value);
  const property = fc.property(fc.dictionary(fc.string(), member), (object) => {
    const entries = Object.entries(object).map(([name, value]) => [name, lazy(value)]);
    expect([...jsonPieces(Object.fromEntries(entries))].join('')).toBe(JSON.stringify(object));
    expect([...jsonPieces(Object.values(object).map(lazy))].join('')).toBe(JSON.stringify(Object.values(object)));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('the first chunk is ready before the later items are made', () => {
  let made = 0;
  const items = Array.from({ length: 1000 })
    .values()
    .map(() => `${made++}`.padEnd(1000));
  const chunks = inChunks(jsonPieces({ items }));
  const first = chunks.next().value;
  expect(made).toBeLessThan(100);
  expect(JSON.parse([first, ...chunks].join('')).items).toHaveLength(1000);
});

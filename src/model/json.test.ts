import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exactNumber, parseJson } from './json.ts';
import { ExactNumber } from './value.ts';

const SEEDED = { seed: 20, numRuns: 1000 };

describe('exactNumber', () => {
  test.each([
    ['1', 1],
    ['-0', 0],
    ['0.1', 0.1],
    ['1.50000000000000000000', 1.5],
    ['1e3', 1000],
    ['0e999', 0],
    ['9007199254740992', 9007199254740992],
    ['1000000000000000000000', 1e21],
  ])('keeps %s a plain number', (literal, number) => expect(exactNumber(literal)).toBe(number));

  test.each([
    ['9007199254740993', '9007199254740993'],
    ['9.007199254740993e15', '9007199254740993'],
    ['-0.100000000000000000010', '-0.10000000000000000001'],
    ['10e999', '1e1000'],
    ['1e-999', '1e-999'],
  ])('keeps the digits of %s', (literal, digits) =>
    expect(exactNumber(literal)).toStrictEqual(new ExactNumber(digits)),
  );

  test('is equal for two spellings of a number, and differs for its neighbour', async () => {
    const integer = fc.bigInt({ min: 1n, max: 10n ** 30n });
    const property = fc.property(integer, fc.integer({ min: -450, max: 450 }), (n, exponent) => {
      const number = exactNumber(`${n}e${exponent}`);
      expect(exactNumber(`${n}00.0e${exponent - 2}`)).toStrictEqual(number);
      expect(exactNumber(`0.${n}E${exponent + String(n).length}`)).toStrictEqual(number);
      expect(exactNumber(`${n + 1n}e${exponent}`)).not.toStrictEqual(number);
    });
    await fc.assert(property, SEEDED);
  });
});

describe('parseJson', () => {
  const LONG = '12345678901234567890';

  test('keeps long numbers wherever they stand, and leaves strings alone', () => {
    const exact = new ExactNumber(LONG);
    expect(parseJson(` ${LONG}`)).toStrictEqual(exact);
    const value = parseJson(`{"__proto__":${LONG},"a\\\\":[1000000000000000, "\\":${LONG}", ${LONG}]}`);
    expect(Object.entries(value)).toStrictEqual([
      ['__proto__', exact],
      ['a\\', [1e15, `":${LONG}`, exact]],
    ]);
  });

  test('survives deep nesting round a long number', () => {
    expect(parseJson(`${'['.repeat(50_000)}${LONG}${']'.repeat(50_000)}`)).toHaveLength(1);
  });

  test('agrees with JSON.parse on doubles', async () => {
    const property = fc.property(fc.json(), (text) => {
      expect(JSON.stringify(parseJson(text))).toBe(JSON.stringify(JSON.parse(text)));
    });
    await fc.assert(property, SEEDED);
  });

  test('accepts just what JSON.parse accepts', async () => {
    const piece = fc.constantFrom(LONG, '0', '1', '-', '.', 'e', '+', '"', '\\', ',', ' ', '[', ']');
    const fault = (parse, text) => {
      try {
        return void parse(text);
      } catch (error) {
        return error.name;
      }
    };
    const property = fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
      const text = `[${LONG},${pieces.join('')}]`;
      expect(fault(parseJson, text)).toBe(fault(JSON.parse, text));
    });
    await fc.assert(property, { ...SEEDED, numRuns: 5000 });
  });
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatAddress,
  formatModule,
  parseAddress,
  parseModule,
  providerOfType,
  quoteHcl,
  withoutKeys,
} from './address.ts';

test('takes an address apart', () => {
  expect(parseAddress('module.a["x.y]"].module.data[2].data.aws_ami.base["module.z"]')).toEqual({
    module: 'module.a["x.y]"].module.data[2]',
    mode: 'data',
    type: 'aws_ami',
    name: 'base',
    key: 'module.z',
  });
  expect(parseAddress('aws_vpc.data')).toEqual({ module: '', mode: 'managed', type: 'aws_vpc', name: 'data' });
});

test.each(['', 'aws_vpc', 'module.net', 'module.a.module.b', 'aws_vpc.a[', 'aws_vpc.a.id', 'not an.address'])(
  'does not take %j for a resource',
  (text) => expect(parseAddress(text)).toBeUndefined(),
);

test('quotes as Terraform does', () => {
  expect(quoteHcl('a"b\\c\n\t\r é 🙂 $5 ${x} %{y}')).toBe(String.raw`"a\"b\\c\n\t\r é 🙂 $5 $$` + '{x} %%{y}"');
  expect(quoteHcl('\x1b\u00a0\u{e0001}')).toBe(String.raw`"\u001b\u00a0\U000e0001"`);
});

test('any key survives formatting and parsing', async () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'$%{"\\.[]nu0 '.split('')) });
  const key = fc.oneof(fc.nat(), fc.string({ unit: 'binary' }), tricky);
  const property = fc.property(key, key, (outer, inner) => {
    const calls = [{ name: 'a', key: outer }, { name: 'b' }];
    const address = { module: formatModule(calls), mode: 'managed', type: 't_x', name: 'n', key: inner };
    expect(parseAddress(formatAddress(address))).toEqual(address);
    expect(parseModule(address.module)).toEqual(calls);
    expect(withoutKeys(formatAddress(address))).toBe('module.a.module.b.t_x.n');
  });
  await fc.assert(property, { seed: 3, numRuns: 500 });
});

test("a type's first word is its provider", () => {
  expect(['aws_s3_bucket', 'external'].map(providerOfType)).toEqual(['aws', 'external']);
});

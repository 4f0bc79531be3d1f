import { encode } from '@msgpack/msgpack';
import { zipSync } from 'fflate';
import { PbfWriter } from 'pbf';
import { expect, test } from 'vitest';
import { Sensitive } from '../../model/value.ts';
import { read, refusalOf } from '../../testing/inputs.ts';

/** Fields by number. An object is a message, and a list a repeated field. */
function message(fields) {
  const writer = new PbfWriter();
  for (const [field, values] of Object.entries(fields)) {
    for (const value of [values].flat()) {
      if (typeof value === 'number') writer.writeVarintField(Number(field), value);
      else if (typeof value === 'string') writer.writeStringField(Number(field), value);
      else writer.writeBytesField(Number(field), value instanceof Uint8Array ? value : message(value));
    }
  }
  return writer.finish();
}

const value = (content) => ({ 1: encode(content, { maxDepth: 2000 }) });
const dynamic = (type, content) => [new TextEncoder().encode(JSON.stringify(type)), content];
const update = (before, after) => ({ 13: 'aws_x.a', 9: { 1: 3, 2: [value(before), value(after)] } });
const planFile = (fields, sources = {}) =>
  zipSync({
    tfplan: message({ 1: 3, ...fields }),
    ...Object.fromEntries(Object.entries(sources).map(([name, text]) => [`tfconfig/${name}`, Buffer.from(text)])),
  });

test('a targeted plan is incomplete', async () => {
  const { notices } = await read(planFile({ 5: ['module.net'] }));
  expect(notices).toMatchObject([{ level: 'incomplete', lines: ['module.net'] }]);
});

test('an action from a later release is listed as unknown', async () => {
  const { resources, notices } = await read(planFile({ 3: { 13: 'aws_x.a', 9: { 1: 99 } } }));
  expect([resources[0].action, notices[0].level]).toEqual(['unknown', 'incomplete']);
});

test('a deferred change is listed', async () => {
  const { resources } = await read(
    planFile({ 27: { 2: { 13: 'module.m[*].aws_x.a[*]', 9: { 1: 1, 2: value({}) } } } }),
  );
  expect(resources).toMatchObject([
    { address: 'module.m[*].aws_x.a[*]', type: 'aws_x', action: 'create', deferred: true },
  ]);
});

test('addresses stored in parts are put together', async () => {
  const parts = { 1: 'module.m', 3: 'aws_x', 4: 'a', 8: 'provider.aws', 9: { 2: value({}) } };
  const { resources } = await read(
    planFile({
      3: [
        { ...parts, 6: 0 },
        { ...parts, 2: 1, 5: 'k' },
      ],
    }),
  );
  expect(resources.map(({ address }) => address)).toEqual(['module.m.aws_x.a[0]', 'module.m.data.aws_x.a["k"]']);
});

test('a number stored as a string is told by its type, or by the other side', async () => {
  const before = { ratio: 0.1, name: '1', input: dynamic(['tuple', ['number', 'string']], ['0.1', '2']) };
  const after = { ratio: '0.1', name: '1', input: dynamic(['list', 'number'], [0.1, 2]) };
  const [change] = (await read(planFile({ 3: update(before, after) }))).resources;
  expect(change.before).toEqual({ ratio: 0.1, name: '1', input: [0.1, '2'] });
  expect(change.after).toEqual({ ratio: 0.1, name: '1', input: [0.1, 2] });
});

test('the source tells which variables are sensitive', async () => {
  const variables = ['a', 'b', 'c', 'd'].map((name) => ({ 1: name, 2: value(dynamic('string', `${name}-value`)) }));
  const { surroundings } = await read(
    planFile(
      { 2: variables, 13: { 2: value({ access_key: 'k' }) } },
      {
        'm-/main.tf':
          'variable "a" {\n  validation {\n  }\n  sensitive = true\n}\nvariable "b" {}\noutput "o" {\n  sensitive = true\n}',
        'm-/more.tf.json': '{"variable":{"c":{"sensitive":true}}}',
        'm-child/main.tf': 'variable "d" {\n  default   = "fall\\"back"\n  sensitive = true\n}',
      },
    ),
  );
  expect(surroundings.map((surrounding) => surrounding.value)).toStrictEqual([
    { a: new Sensitive('a-value') },
    { b: 'b-value' },
    { c: new Sensitive('c-value') },
    { d: 'd-value' },
    { d: new Sensitive('fall"back') },
    { access_key: 'k' },
  ]);
});

const altered = (zip) => zip.with(Buffer.from(zip).indexOf('aws_x'), 'b'.charCodeAt(0));

test.each([
  ['another format version', planFile({ 1: 4 }), /format version/],
  ['a cut-off message', zipSync({ tfplan: message({ 1: 3, 3: update({}, {}) }).subarray(0, -2) }), /damaged/],
  ['a wrong checksum', altered(zipSync({ tfplan: message({ 1: 3, 3: update({}, {}) }) }, { level: 0 })), /damaged/],
  ['deep nesting', planFile({ 3: update(JSON.parse('['.repeat(600) + ']'.repeat(600)), null) }), /nested too deeply/],
])('%s is refused', async (_, file, reason) => {
  expect((await refusalOf(file)).message).toMatch(reason);
});

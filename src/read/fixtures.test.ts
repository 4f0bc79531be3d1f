import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../model/input.ts';
import { Sensitive } from '../model/value.ts';
import { casesWith, fixture, read, refusalOf } from '../testing/inputs.ts';

const caseOf = (name) => JSON.parse(fixture(`${name}/case.json`).toString());
const runs = casesWith('case.json').flatMap((name) => caseOf(name).inputs.map((files) => [name, files]));
const contentsOf = (name, files) => files.map((file) => fixture(`${name}/${file}`));

const byAddress = (changes) =>
  new Map(
    changes.map((change) => [`${change.address ?? change.name} ${change.deposed}`, { ...change, config: undefined }]),
  );
const substance = ({ resources, drift, outputs, notices, source }) => ({
  resources: byAddress(resources),
  drift: byAddress(drift),
  outputs: byAddress(outputs),
  notices,
  tool: source.tool,
});

test.each(runs.filter(([name]) => caseOf(name).refuse))('%s: %s is refused', async (name, files) => {
  expect((await refusalOf(...contentsOf(name, files))).message).toContain(caseOf(name).refuse);
});

test.each(runs.filter(([name]) => !caseOf(name).refuse))('%s: %s has the labelled actions', async (name, files) => {
  const labels = caseOf(name);
  const changeSet = await read(...contentsOf(name, files));
  const states = files.length === 2;
  expect(changeSet.source.kind).toBe(states ? 'states' : 'plan');
  const changes = labels.drift && !states ? changeSet.drift : changeSet.resources;
  for (const { address, action, only } of labels.expect ?? []) {
    if (!action || (only && !only.includes(files[0]))) continue;
    const actions = changes.filter((change) => change.address === address).map((change) => change.action);
    expect(actions.length > 0 ? actions : ['no-op'], address).toContain(
      states && action === 'replace' ? 'update' : action,
    );
  }
});

test.each(runs.filter(([name]) => caseOf(name).complete === false))('%s: %s is incomplete', async (name, files) => {
  const { notices } = await read(...contentsOf(name, files));
  expect(notices.map(({ level }) => level)).toContain('incomplete');
});

describe('the forms of one plan', () => {
  test.each(casesWith('plan.json', 'plan.tfplan'))('%s: the plan file says all that the JSON says', async (name) => {
    const [json, binary] = await Promise.all(contentsOf(name, ['plan.json', 'plan.tfplan']).map((file) => read(file)));
    expect(substance(binary)).toStrictEqual(substance(json));
  });

  test.each(casesWith('plan.json', 'plan.txt'))('%s: the text has the same resources and actions', async (name) => {
    const [json, text] = await Promise.all(contentsOf(name, ['plan.json', 'plan.txt']).map((file) => read(file)));
    const actions = ({ resources }) =>
      resources
        .filter(({ action, movedFrom, importId }) => action !== 'no-op' || movedFrom || importId !== undefined)
        .map(({ address, action }) => `${address} ${action}`)
        .sort();
    expect(actions(text)).toEqual(actions(json));
  });
});

test.each([
  ['fmt-nested-sensitive', 'plan.json', ['key-NEW-b44e08d5', 'job-NEW-8c52f7b1']],
  ['fmt-nested-sensitive', 'plan.tfplan', ['key-NEW-b44e08d5']],
  ['fmt-write-only-and-actions', 'plan.json', ['wo-LITERAL-6e1f02ab']],
])('%s: the surroundings of %s have their secrets marked', async (name, file, secrets) => {
  const { surroundings } = await read(fixture(`${name}/${file}`));
  const marked = surroundings.filter(({ type }) => !type).flatMap(({ value }) => Object.values(value));
  const text = JSON.stringify(marked.filter((value) => value instanceof Sensitive));
  for (const secret of secrets) expect(text).toContain(secret);
});

describe('a re-encoded copy', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const layouts = [
    (text) => text,
    (text) => JSON.stringify(JSON.parse(text, reversed)),
    (text) => JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n'),
    (text) => text.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    (text) => `$ terraform show -json\n${text.trim().replace(/^/gm, '2026-01-02T03:04:05.0000000Z ')}\nDone in 2s\n`,
  ];
  const encodings = [
    (text) => text,
    (text) => `\ufeff${text}`,
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    (text) => gzipSync(`\ufeff${text}`),
  ];
  const originals = [
    'fmt-odd-keys',
    'fmt-nested-sensitive',
    'fmt-every-action',
    'fmt-terraform-0-12',
    'aws-secrets',
  ].flatMap((name) => [
    [name, ['plan.json']],
    [name, ['before.tfstate', 'after.tfstate']],
  ]);

  test.each(originals)('%s: %s reads the same', async (name, files) => {
    const texts = contentsOf(name, files).map(String);
    const expected = await read(...texts);
    for (const layout of layouts) {
      for (const encode of encodings) {
        const copy = await read(...texts.map((text) => encode(layout(text))));
        expect(substance(copy)).toEqual(substance(expected));
        expect(copy.surroundings).toHaveLength(expected.surroundings.length);
      }
    }
  });
});

describe('a damaged copy', () => {
  const SEEDED = { seed: 7, numRuns: 300 };
  const crashOf = (...contents) =>
    read(...contents).then(
      () => undefined,
      (error) => (error instanceof InputError ? undefined : error),
    );

  test.each(['plan.json', 'plan.tfplan'])('%s cut off anywhere is refused', async (file) => {
    const bytes = fixture(`fmt-every-action/${file}`);
    const property = fc.property(fc.integer({ min: 20, max: bytes.length - 30 }), async (length) => {
      expect((await refusalOf(bytes.subarray(0, length))).message).toContain('incomplete');
    });
    await fc.assert(property, SEEDED);
  });

  test('a plan file with a changed byte never crashes the reader', async () => {
    const bytes = fixture('fmt-every-action/plan.tfplan');
    const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
      expect(await crashOf(Uint8Array.from(bytes).fill(byte, at, at + 1))).toBeUndefined();
    });
    await fc.assert(property, SEEDED);
  });

  test.each([
    ['fmt-nested-sensitive/plan.json'],
    ['fmt-nested-sensitive/before.tfstate', 'fmt-nested-sensitive/after.tfstate'],
    ['fmt-state-v3-to-v4/before.tfstate', 'fmt-state-v3-to-v4/after.tfstate'],
    ['fmt-show-json-state/before.json', 'fmt-show-json-state/after.json'],
  ])('%s with any value in any place never crashes the reader', async (first, ...others) => {
    const text = fixture(first).toString();
    let places = 0;
    JSON.parse(text, (_, value) => (places++, value));
    const property = fc.property(fc.nat(places - 1), fc.jsonValue({ maxDepth: 2 }), async (place, planted) => {
      let seen = 0;
      const damaged = JSON.parse(text, (_, value) => (seen++ === place ? planted : value));
      expect(await crashOf(JSON.stringify(damaged), ...others.map(fixture))).toBeUndefined();
    });
    await fc.assert(property, SEEDED);
  });
});

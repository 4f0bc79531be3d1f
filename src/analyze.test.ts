import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sourceKnowledge } from '../tools/knowledge-source.ts';
import { analyze } from './analyze.ts';
import { isNoise } from './model/classes.ts';
import { isNull } from './model/value.ts';
import { analyzeFixture, everythingIn, listCases } from './testing/fixtures.ts';
import { fixture } from './testing/inputs.ts';
import { analyzeTexts, planJson, planText } from './testing/plans.ts';

const runs = listCases()
  .filter(({ refuse }) => !refuse)
  .flatMap((spec) => spec.inputs.map((files) => ({ spec, files, name: `${spec.name}/${files[0]}` })));

test.each(runs)('$name is classed as labelled', async ({ spec, files }) => {
  const report = await analyzeFixture(spec.name, ...files);
  const section = spec.drift && files.length === 1 ? 'drift' : 'resources';
  const rows = report.summary.rows.filter((row) => row.section === section);
  expect(report.summary.complete).toBe(spec.complete ?? report.summary.complete);

  for (const { address, action, verdict, alerts, only } of spec.expect ?? []) {
    if (verdict === undefined || (only && !only.includes(files[0]))) continue;
    const named = rows.filter((row) => row.address === address);
    const row = named.find((candidate) => candidate.action === action) ?? named[0];
    // Two states don't record a replacement, so their labels may say only that the change is real.
    const fair = [verdict]
      .flat()
      .flatMap((label) => (label === 'real' && files.length === 2 ? [label, 'replacement'] : label));
    expect(fair, address).toContain(row?.verdict);
    expect(new Set(row.alerts), address).toEqual(new Set(alerts ?? row.alerts));
  }

  const everything = everythingIn(report);
  for (const secret of spec.secrets ?? []) expect(everything).not.toContain(JSON.stringify(secret).slice(1, -1));
  for (const { id, address } of report.summary.rows) {
    const marked = new Set(report.lines(id).map(({ change }) => change));
    expect(
      [...report.detail(id).changes.keys()].filter((change) => !marked.has(change)),
      `${address}: changes with no line`,
    ).toEqual([]);
  }
});

/** Every leaf of a value, as a function that gives the value with that leaf edited. JSON in strings is opened. */
function edits(value) {
  if (typeof value === 'string' && /^[[{]/.test(value))
    return edits(JSON.parse(value)).map((edit) => () => JSON.stringify(edit()));
  if (typeof value === 'string') return value === '' ? [] : [() => `${value}-edited`, () => `edited-${value}`];
  if (typeof value === 'number') return [() => value + 7];
  if (typeof value === 'boolean') return [() => !value];
  return Object.entries(value ?? {}).flatMap(([key, item]) =>
    edits(item).map((edit) => () => Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: edit() })),
  );
}

describe('seeded properties', () => {
  test('an edit to any leaf of a noisy resource turns it real', async () => {
    const noisy = [];
    for (const name of [
      'aws-iam-chain',
      'aws-network-edge',
      'aws-serverless-ecs',
      'aws-upgrade-4-to-6',
      'aws-secrets',
    ]) {
      const { rows } = (await analyzeFixture(name, 'plan.json')).summary;
      const addresses = rows
        .filter((row) => row.section === 'resources' && isNoise(row.verdict))
        .map((row) => row.address);
      const { resource_changes } = JSON.parse(fixture(`${name}/plan.json`).toString());
      noisy.push(...resource_changes.filter(({ address, mode }) => mode === 'managed' && addresses.includes(address)));
    }
    expect(noisy.length).toBeGreaterThan(40);

    const edited = fc.constantFrom(...noisy).chain((resource) => {
      const { before, after } = resource.change;
      // A value that only one side has is not an edit of a setting, and these attributes are the provider's own.
      const settings = Object.entries(after).filter(
        ([name]) => !isNull(before[name]) && !/version|revision|modified|etag|qualified/.test(name),
      );
      return fc
        .constantFrom(...edits(Object.fromEntries(settings)))
        .map((edit) => ({ ...resource, change: { ...resource.change, after: { ...after, ...edit() } } }));
    });
    await fc.assert(
      fc.property(edited, async (resource) => {
        const { summary } = await analyzeTexts(JSON.stringify({ format_version: '1.2', resource_changes: [resource] }));
        expect(summary.rows[0].verdict).toMatch(/^(real|replacement)$/);
      }),
      { seed: 7, numRuns: 1500, endOnFailure: true },
    );
  });

  test('two different values of a dynamic attribute always differ, really and visibly', async () => {
    const key = fc.constantFrom('a', 'b', 'name', '', 'constructor');
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(null, true, false, 0, 1, '', '1', 'a', 'A'),
        fc.array(tie('value'), { maxLength: 4 }),
        fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
      ),
    }));
    await fc.assert(
      fc.property(value, value, async (before, after) => {
        fc.pre(!isDeepStrictEqual(before, after));
        const report = await analyzeTexts(
          planJson([{ type: 'terraform_data', before: { input: before }, after: { input: after } }]),
        );
        expect(
          report.detail(0).changes.filter(({ path, class: kind }) => path[0] === 'input' && !isNoise(kind)),
        ).not.toEqual([]);
        expect(report.lines(0).some((line) => line.change !== undefined && line.before !== line.after)).toBe(true);
      }),
      { seed: 11, numRuns: 1500 },
    );
  });
});

test('a fragment is matched by its attributes, under a stated assumption', async () => {
  const report = await analyzeTexts(
    '~ disk {\n    ~ disk_size_gb = 0 -> 375 # forces replacement\n      type = "SCRATCH"\n      disk_type = "local-ssd"\n  }\n',
  );
  expect(report.summary).toMatchObject({
    complete: false,
    rows: [{ verdict: 'server-default', alerts: ['needless-replacement'] }],
  });
  expect(report.detail(0).changes[0]).toMatchObject({
    assumption: expect.stringContaining('google_compute_instance_template'),
    issues: [{ versions: expect.stringMatching(/Fixed in 3\.42\.0\. .*depends on/) }],
  });
});

test.each([
  ['3.25.0', 'server-default', 'Fixed in 3.42.0; you have 3.25.0.'],
  ['3.42.0', 'replacement', undefined],
])('a known provider version, %s, decides whether an entry applies', async (version, verdict, note) => {
  const plan = planText(
    'google_compute_instance_template',
    '~ disk {\n  ~ disk_size_gb = 0 -> 375 # forces replacement\n    type = "SCRATCH"\n    # (4 unchanged attributes hidden)\n  }',
  );
  const report = await analyzeTexts(
    plan,
    `provider "registry.terraform.io/hashicorp/google" {\n  version = "${version}"\n}\n`,
  );
  expect(report.summary.rows[0].verdict).toBe(verdict);
  expect(report.detail(0).changes[0].issues[0]?.versions).toBe(note);
});

test('without its knowledge a report is incomplete and stays on the machine', async () => {
  const knowledge = (file) =>
    file.startsWith('facts/') ? Promise.reject(new Error('offline')) : sourceKnowledge(file);
  const content = planJson([{ type: 'aws_vpc', before: { tags: null }, after: { tags: {} } }]);
  const { summary } = await analyze([{ name: 'plan', content }], { knowledge, ordered: true });
  expect(summary).toMatchObject({ complete: false, shareable: false, headline: { tone: 'incomplete' } });
});

test('a resource that fails to be analysed is real and makes the report incomplete, and the rest still loads', async () => {
  const broken = {
    id: 'broken',
    class: 'real',
    types: ['aws_vpc'],
    match: [{ path: 'cidr_block', after: { matches: '(' } }],
  };
  const knowledge = async (file) => (file === 'issues/aws.json' ? [broken] : sourceKnowledge(file));
  const content = planJson([
    { type: 'aws_vpc', before: { cidr_block: '10.0.0.1' }, after: { cidr_block: '10.0.0.1/32' } },
    { type: 'aws_subnet', before: { tags: null }, after: { tags: {} } },
  ]);
  const report = await analyze([{ name: 'plan', content }], { knowledge, ordered: true });
  expect(report.summary.rows).toMatchObject([{ verdict: 'real', gist: 'Not analysed' }, { verdict: 'cosmetic' }]);
  expect(report.summary.complete).toBe(false);
});

test("a user's schema tells sets and secrets of any provider", async () => {
  const attributes = {
    zones: { type: ['set', 'string'], optional: true },
    pin: { type: 'string', optional: true, sensitive: true },
  };
  const schema = {
    format_version: '1.0',
    provider_schemas: { 'example.com/acme/acme': { resource_schemas: { acme_box: { block: { attributes } } } } },
  };
  const plan = planJson([
    {
      type: 'acme_box',
      before: { zones: ['a', 'b'], pin: 'open sesame' },
      after: { zones: ['b', 'a'], pin: 'open sesame' },
    },
  ]);
  expect((await analyzeTexts(plan)).summary.rows[0].verdict).toBe('real');
  const report = await analyzeTexts(plan, JSON.stringify(schema));
  expect(report.summary.rows[0].verdict).toBe('cosmetic');
  expect(everythingIn(report)).not.toContain('sesame');
});

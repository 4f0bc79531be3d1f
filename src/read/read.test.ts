import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../model/input.ts';
import { asFiles, fixture, read, refusalOf } from '../testing/inputs.ts';
import { readInputs } from './read.ts';

const json = fixture('fmt-every-action/plan.json').toString();
const text = fixture('fmt-every-action/plan.txt').toString();
const state = fixture('fmt-every-action/before.tfstate').toString();
const otherJson = fixture('fmt-deposed/plan.json').toString();
const locked = (source, version) => `provider "registry.terraform.io/${source}" {\n  version     = "${version}"\n}\n`;

describe('refusals', () => {
  test.each([
    ['nothing', [' \n'], /empty/],
    ['prose', ['Could you look at my plan?'], /holds no Terraform or OpenTofu plan/],
    ['source', ['resource "aws_vpc" "main" {\n  cidr_block = "10.0.0.0/16"\n}'], /`\.tf` source/],
    ['source in JSON', [{ resource: { aws_vpc: {} } }], /configuration in JSON/],
    ['other JSON', [{ name: 'package' }], /neither a plan nor a state/],
    ['a JSON list', [[{}]], /neither a plan nor a state/],
    ['invalid JSON', ['{\n  "resource_changes": [],\n}'], /invalid or incomplete at line 3, column 1/],
    [
      'invalid JSON in a section that is never used',
      [json.replace('"planned_values":{', '"planned_values":{,')],
      /invalid/,
    ],
    ['JSON without its start', [json.slice(100)], /its start is missing/],
    ['a damaged list', [{ format_version: '1.2', resource_changes: {} }], /`resource_changes` is not a list/],
    ['a lone state', [state], /one state/],
    ['a forgotten plan argument', [{ format_version: '1.0' }], /no plan file/],
    ['a future state', [{ version: 5, serial: 1, resources: [] }], /version 3 or 4/],
    [
      'backend settings',
      [{ version: 3, serial: 1, backend: {}, modules: [{ resources: {} }] }, state],
      /^input-1: .*backend/,
    ],
    ['a plan and a state', [json, state], /a plan and a state/],
    ['two plans', [json, text], /2 plans/],
    ['three states', [state, state, state], /3 states/],
    ['a bookmark', [{ remote_plan_format: 1, run_id: 'run-1' }], /HCP Terraform/],
    ['a stream log in a CI log', ['12:00:01 {"@level":"info","type":"version"}'], /show -json/],
    ['a failed run', ['╷\n│ Error: No valid credential sources found\n╵'], /failed before/],
    ['a lock file alone', [locked('hashicorp/aws', '6.1.0')], /provider versions.*no plan/],
    ['a 0.11 plan file', ['tfplan\x02gob'], /0\.11/],
    ['another zip', [zipSync({ 'plan.json': Buffer.from(json) })], /zip archive/],
    ['a picture', [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0)], /binary file/],
    ['a damaged gzip', [gzipSync(json).subarray(0, 100)], /gzip file is damaged/],
  ])('%s', async (_, contents, message) => {
    expect((await refusalOf(...contents)).message).toMatch(message);
  });

  test('no value is quoted', async () => {
    const { message, command } = await refusalOf('{"format_version":"1.2","password":hunter2}');
    expect(message).not.toContain('hunter2');
    expect(command).toContain('show -json');
  });
});

describe('limits', () => {
  const nested = (depth) =>
    `{"resource_changes":[{"change":{"actions":["create"],"after":${'['.repeat(depth)}${']'.repeat(depth)}}}]}`;

  test('nesting', async () => {
    expect((await read(nested(LIMITS.nesting - 10))).resources).toHaveLength(1);
    expect((await refusalOf(nested(1_000_000))).message).toContain('nested too deeply');
  });

  test('resources', async () => {
    const { message } = await refusalOf(`{"resource_changes":[${'{},'.repeat(LIMITS.resources)}{}]}`);
    expect(message).toContain('too many resources');
  });

  test('size, also inside a gzip or a zip', async () => {
    const gzip = gzipSync(Buffer.alloc(LIMITS.bytes + 1), { level: 1 });
    const zip = Buffer.from(zipSync({ tfplan: new Uint8Array(2 ** 20) }, { level: 0 }));
    zip.writeUInt32LE(LIMITS.bytes + 1, zip.lastIndexOf('PK\x01\x02') + 24);
    for (const input of [new Uint8Array(LIMITS.bytes + 1), gzip, zip]) {
      expect((await refusalOf(input)).message).toContain('too large');
    }
  });
});

describe('files beside a plan', () => {
  test('give versions, schemas and rules', async () => {
    const schemas = { format_version: '1.0', provider_schemas: {} };
    const rules = '# Ours\nplansift-rules: 1\n';
    const version = {
      terraform_version: '1.9.0',
      provider_selections: { 'registry.terraform.io/hashicorp/tls': '4.0.5' },
    };
    const init = '- Installed hashicorp/null v3.2.2 (signed by HashiCorp)';
    const files = asFiles([locked('hashicorp/google-beta', '6.1.0'), schemas, json, rules, version, init]);
    const inputs = await readInputs(files, { ordered: false });
    expect(Object.fromEntries(inputs.changeSet.providerVersions)).toEqual({
      google: '6.1.0',
      tls: '4.0.5',
      null: '3.2.2',
    });
    expect(inputs.providerSchemas).toEqual([schemas]);
    expect(inputs.teamRules).toEqual([{ name: 'input-4', text: rules }]);
  });

  test('give no version where they disagree', async () => {
    const { providerVersions } = await read(json, locked('hashicorp/aws', '5.0.0'), locked('hashicorp/aws', '6.0.0'));
    expect(providerVersions.size).toBe(0);
  });

  test("don't overrule a plan file's own lock file", async () => {
    const { providerVersions } = await read(fixture('fmt-every-action/plan.tfplan'), locked('hashicorp/null', '1.0.0'));
    expect(providerVersions.get('null')).toBe('3.3.0');
  });
});

describe('JSON in a log', () => {
  const levels = ({ notices }) => notices.map(({ level }) => level);

  test('is read once though the wrapper echoes it', async () => {
    const { resources } = await read(fixture('fmt-paste-setup-terraform/plan.json'));
    expect(resources.map(({ unit }) => unit)).toEqual(resources.map(() => undefined));
  });

  test('is preferred to the text of the same plan, and keeps what else the log says', async () => {
    const validation = '{"format_version":"1.0","valid":true}';
    const plan = await read(`- Installed hashicorp/null v3.2.2\n${validation}\n${text}\n${json}`);
    expect(plan.source.format).toBe('plan JSON');
    expect(plan.providerVersions.get('null')).toBe('3.2.2');
    expect(levels(plan)).toEqual([]);
    expect(levels(await read(`Warning: Resource targeting is in effect\n${json}`))).toEqual(['incomplete']);
    expect(levels(await read(`Error: Unit b failed\n${json}`))).toEqual(['warning']);
  });

  test('of another plan than the text makes the result incomplete', async () => {
    expect(levels(await read(`${text}\n${otherJson}`))).toContain('incomplete');
  });

  test('gives way to the text where it is cut off', async () => {
    const plan = await read(`${text}\n${json.slice(0, 500)}`);
    expect([plan.source.format, levels(plan)]).toEqual(['plan text', ['warning']]);
  });

  test('is refused if any unit is cut off', async () => {
    for (const log of [
      `${json}${otherJson.slice(0, 500)}`,
      `${otherJson.slice(0, 500)}\n${json}`,
      `${otherJson.slice(50)}${json}`,
    ]) {
      expect((await refusalOf(log)).message).toContain('incomplete');
    }
  });

  test("keeps Terragrunt's units apart, by name where the log has one", async () => {
    const units = async (log) => [...new Set((await read(log)).resources.map(({ unit }) => unit))];
    expect(await units(json + json)).toEqual(['unit 1', 'unit 2']);
    expect(
      await units(`10:00:00.000 STDOUT [app] terraform: ${json}10:00:01.000 STDOUT [db] terraform: ${json}`),
    ).toEqual(['app', 'db']);
  });
});

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { openLink } from '../share/link.ts';
import { fixture, launch, PLANSIFT, run, scratchFolder } from '../testing/cli.ts';

const planOf = (before, after) =>
  JSON.stringify({
    format_version: '1.2',
    terraform_version: '1.9.0',
    planned_values: {},
    resource_changes: [
      {
        address: 'acme_thing.a',
        mode: 'managed',
        type: 'acme_thing',
        name: 'a',
        provider_name: 'registry.terraform.io/acme/acme',
        change: { actions: ['update'], before, after },
      },
    ],
  });
const NOISE = planOf({ tags: null }, { tags: [] });
const REAL = planOf({ size: 'small' }, { size: 'large' });

const check = (args, input, env) => run([...PLANSIFT, 'check', ...args], { input, env });

test('reads standard input, with or without "-", and prints no colour into a pipe', async () => {
  const result = await check(['-'], REAL);
  expect(result).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('"small" → "large"') });
  expect(result.stdout).not.toContain('\x1b');
  expect(await check([], REAL)).toEqual(result);
});

test.each([
  [{}, true],
  [{ NO_COLOR: '1' }, false],
])('on a terminal with %j, colour is %s', async (env, hasColour) => {
  const [node, program] = PLANSIFT;
  const asTerminal = ['--import', 'data:text/javascript,process.stdout.isTTY=true'];
  const { stdout } = await run([node, ...asTerminal, program, 'check'], {
    input: REAL,
    env: { TERM: 'xterm', ...env },
  });
  expect(stdout.includes('\x1b[')).toBe(hasColour);
});

test('JSON has the documented shape', async () => {
  expect(JSON.parse((await check(['--format', 'json'], NOISE)).stdout)).toMatchObject({
    format: 1,
    complete: true,
    drift: [],
    resources: [
      {
        address: 'acme_thing.a',
        action: 'update',
        verdict: 'cosmetic',
        alerts: [],
        changes: [{ path: ['tags'], class: 'cosmetic' }],
      },
    ],
  });
});

test('the gate exits 2, says why, and still prints the report', async () => {
  expect(await check(['--fail-on', 'real'], NOISE)).toMatchObject({ status: 0 });
  expect(await check(['--fail-on', 'destroy,alert'], REAL)).toMatchObject({ status: 0 });
  const naming = expect.stringContaining('acme_thing.a');
  expect(await check(['--fail-on', 'real'], REAL)).toEqual({ status: 2, stdout: naming, stderr: naming });
  expect(await check([fixture('fmt-errored/plan.json'), '--fail-on', 'alert'])).toMatchObject({ status: 2 });
});

test('an import trips `real` even where its only change is noise', async () => {
  const importing = NOISE.replace('"actions"', '"importing":{"id":"a"},"actions"');
  expect(await check(['--fail-on', 'real'], importing)).toMatchObject({ status: 2 });
});

test("a closed pipe is no error, and doesn't open the gate", async () => {
  const child = launch([...PLANSIFT, 'check', '--fail-on', 'real']);
  child.stdout.destroy();
  child.stdin.end(REAL);
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: 'plansift: --fail-on real tripped by acme_thing.a.\n' });
});

test('a link goes to the base URL, and one to localhost comes with a warning', async () => {
  const team = await check(['--format', 'link'], REAL, { PLANSIFT_BASE_URL: 'https://tools.example/plansift' });
  expect(team).toMatchObject({
    stderr: '',
    stdout: expect.stringMatching(/^https:\/\/tools\.example\/plansift\/#r=\S+\n$/),
  });
  expect((await openLink(team.stdout, 'https://tools.example/')).report.summary.rows).toMatchObject([
    { verdict: 'real' },
  ]);
  expect((await check(['--format', 'link'], REAL, { PLANSIFT_BASE_URL: '' })).stderr).toContain('--base-url');
});

test.each(['text', 'json', 'markdown', 'html'])('--mask applies to %s', async (format) => {
  const { stdout } = await check(['--format', format, '--mask', 'small'], REAL);
  expect(stdout).toContain('large');
  expect(stdout).not.toContain('small');
});

test.each([
  [['missing.json'], "Can't read missing.json: no such file"],
  [['-', '-'], 'only one'],
  [['--format', 'pdf'], 'Allowed choices'],
  [['--fail-on', 'noise'], 'Allowed choices'],
  [['--format', 'link', '--short'], '--base-url'],
  [['--base-url', 'tools.example'], 'https://'],
  [[fixture('states-aws/before.tfstate')], 'state'],
  [['--rules', fixture('fmt-destroy/plan.json')], "isn't a rules file"],
])('%j exits 1 with a message and no stack', async (args, message) => {
  const result = await check(args);
  expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test('--rules reads the file, and names the line of a mistake', async () => {
  const rules = join(scratchFolder(), 'rules.yaml');
  writeFileSync(rules, 'plansift-rules: 1\nrules: []\n');
  expect(await check(['--rules', rules], REAL)).toMatchObject({ status: 0 });
  writeFileSync(rules, 'plansift-rules: 1\nrules: 3\n');
  expect(await check(['--rules', rules], REAL)).toMatchObject({ status: 1, stderr: expect.stringContaining('line 2') });
});

test('--version and --help', async () => {
  expect((await run([...PLANSIFT, '--version'])).stdout).toBe(`${version}\n`);
  for (const command of [[], ['check'], ['serve']]) {
    expect((await run([...PLANSIFT, ...command, '--help'])).stdout).toContain('Examples:');
  }
});

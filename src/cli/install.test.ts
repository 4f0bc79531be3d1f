import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { fragmentOf } from '../share/address.ts';
import { fetchServedInput } from '../share/served-input.ts';
import { fixture, ROOT, run, scratchFolder, start } from '../testing/cli.ts';

const PLAN = fixture('fmt-destroy/plan.json');
const NOT_SOURCE = new Set(['.git', '.cache', 'dist', 'node_modules', 'test-results', 'playwright-report']);
const TIMEOUT = 600_000;

async function succeed(cwd, ...command) {
  const result = await run(command, { cwd });
  expect(result.status, result.stdout + result.stderr).toBe(0);
  return result.stdout;
}

/** Packing builds, and must not do so under the other tests' feet. */
function copyOfSource() {
  const folder = scratchFolder();
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !NOT_SOURCE.has(relative(ROOT, path)) });
  return folder;
}

async function installAndUse(spec) {
  const folder = scratchFolder();
  await succeed(folder, 'npm', 'install', '--prefix', folder, '--prefer-offline', '--no-audit', '--no-fund', spec);
  const plansift = join(folder, 'node_modules/.bin/plansift');
  const report = JSON.parse(await succeed(folder, plansift, 'check', PLAN, '--format', 'json'));
  const { url } = await start([plansift, PLAN, '--no-open', '--port', '0'], { cwd: folder });
  const [, script] = /<script type="module"[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  return {
    packages: readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.')),
    contents: readdirSync(join(folder, 'node_modules/plansift')).filter((name) => !name.endsWith('.md')),
    complete: report.complete,
    action: report.resources[0].action,
    scriptStatus: (await fetch(new URL(script, url), { method: 'HEAD' })).status,
    served: (await fetchServedInput(url, fragmentOf(url).get('input'))).map((file) => file.name),
  };
}

const WORKING = {
  packages: ['plansift'],
  contents: ['LICENSE', 'dist', 'package.json'],
  complete: true,
  action: 'delete',
  scriptStatus: 200,
  served: ['plan.json'],
};

test("works when installed from `npm pack`'s tarball", { timeout: TIMEOUT }, async () => {
  const source = copyOfSource();
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
  await succeed(source, 'npm', 'pack');
  const tarball = readdirSync(source).find((name) => name.endsWith('.tgz'));
  expect(await installAndUse(join(source, tarball))).toEqual(WORKING);
});

test('works when installed from a git URL', { timeout: TIMEOUT }, async () => {
  const source = copyOfSource();
  const git = ['git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], ['commit', '--message', 'Test']]) await succeed(source, ...git, ...args);
  expect(await installAndUse(`git+${pathToFileURL(source).href}`)).toEqual(WORKING);
});

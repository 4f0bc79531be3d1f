import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, PLANSIFT, run, scratchFolder, start } from '../../tools/testing/built-cli.ts';
import { spelledOut } from '../../tools/testing/made-up-report.ts';
import { openLink } from '../share/link.ts';

const RUNS = readdirSync(fixture(''))
  .filter((name) => existsSync(fixture(`${name}/case.json`)))
  .flatMap((name) => {
    const { inputs, secrets = [], refuse } = JSON.parse(readFileSync(fixture(`${name}/case.json`), 'utf8'));
    if (secrets.length === 0 || refuse) return [];
    // Every format is made from the report alone, so one input a case tests them; the engine's tests try the others.
    return [[inputs[0].map((file) => `${name}/${file}`), secrets]];
  });

/** Without punctuation, so that no format's escaping can hide a secret from the search. */
const bare = (text) => text.replace(/&#\d+;|\\[nrt]|\W|_/g, '');

test.each(RUNS)('no secret of %s is in any format, decoded link or stored blob', async (files, secrets) => {
  const store = scratchFolder();
  const { url } = await start([...PLANSIFT, 'serve', '--port', '0', '--store', store]);
  const check = async (format) => {
    const options = ['--all', '--context', 'full', '--base-url', url, '--format', ...format.split(' ')];
    const { status, stdout, stderr } = await run([...PLANSIFT, 'check', ...files.map(fixture), ...options]);
    expect(status, stderr).toBe(0);
    return stderr + (format.startsWith('link') ? JSON.stringify(spelledOut(await openLink(stdout, url))) : stdout);
  };
  const outputs = await Promise.all(['text', 'json', 'markdown', 'html', 'link', 'link --short'].map(check));
  const [blob] = readdirSync(store);
  const everything = bare([...outputs, readFileSync(join(store, blob), 'latin1')].join());
  expect(secrets.filter((secret) => everything.includes(bare(secret)))).toEqual([]);
});

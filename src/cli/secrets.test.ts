import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openLink } from '../share/link.ts';
import { fixture, PLANSIFT, run, scratchFolder, start } from '../testing/cli.ts';
import { listCases } from '../testing/fixtures.ts';
import { spelledOut } from '../testing/made-up-report.ts';

// Every format is made from the report alone, so one input a case is enough to test the formats.
const CASES = listCases().filter(({ secrets, refuse }) => secrets?.length && !refuse);

/** Without punctuation, so that no format's escaping can hide a secret from the search. */
const bare = (text) => text.replace(/&#\d+;|\\[nrt]|\W|_/g, '');

test.each(CASES)(
  'no secret of $name is in any format, decoded link or stored blob',
  async ({ name, inputs, secrets }) => {
    const paths = inputs[0].map((file) => fixture(`${name}/${file}`));
    const store = scratchFolder();
    const { url } = await start([...PLANSIFT, 'serve', '--port', '0', '--store', store]);
    const check = async (format) => {
      const options = ['--all', '--context', 'full', '--base-url', url, '--format', ...format.split(' ')];
      const { status, stdout, stderr } = await run([...PLANSIFT, 'check', ...paths, ...options]);
      expect(status, stderr).toBe(0);
      return stderr + (format.startsWith('link') ? JSON.stringify(spelledOut(await openLink(stdout, url))) : stdout);
    };
    const outputs = await Promise.all(['text', 'json', 'markdown', 'html', 'link', 'link --short'].map(check));
    const [blob] = readdirSync(store);
    const everything = bare([...outputs, readFileSync(join(store, blob), 'latin1')].join());
    expect(secrets.filter((secret) => everything.includes(bare(secret)))).toEqual([]);
  },
);

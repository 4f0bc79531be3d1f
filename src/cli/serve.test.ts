import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { fragmentOf } from '../share/address.ts';
import { openLink } from '../share/link.ts';
import { fetchServedInput } from '../share/served-input.ts';
import { createShortLink, deleteShortLink, shortLinkSupport } from '../share/short-link.ts';
import { fixture, PLANSIFT, run, scratchFolder, start } from '../testing/cli.ts';
import { madeUpReport, reportFilledWith, spelledOut } from '../testing/made-up-report.ts';

const SHARED = reportFilledWith('some text');

async function serve(...args) {
  const store = scratchFolder();
  return { store, ...(await start([...PLANSIFT, 'serve', '--port', '0', '--store', store, ...args])) };
}

const problemOf = (promise) =>
  promise.then(
    () => 'none',
    (error) => error.problem ?? error,
  );
const upload = (url, body, headers = {}) =>
  fetch(`${url}api/links`, {
    method: 'POST',
    body,
    headers: { 'Content-Type': 'application/octet-stream', ...headers },
  });

async function statusAs(host, url) {
  const [response] = await once(get(url, { headers: { host } }), 'response');
  return response.resume().statusCode;
}

afterEach(() => vi.unstubAllGlobals());

test('serves the app on loopback with a strict CSP', async () => {
  const { url } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const page = await fetch(url);
  expect(await page.text()).toContain('<script type="module"');
  expect(page.headers.get('Content-Security-Policy')).toMatch(/default-src 'none'; script-src 'self';/);
});

test('the health check follows the store', async () => {
  const { url, store } = await serve();
  expect((await fetch(`${url}healthz`)).status).toBe(200);
  rmSync(store, { recursive: true });
  expect((await fetch(`${url}healthz`)).status).toBe(503);
  expect(await problemOf(createShortLink(url, SHARED))).toBe('server-fault');
});

test('answers only to its own names', async () => {
  const { url } = await serve('--base-url', 'https://plansift.example');
  expect(await statusAs('plansift.example', url)).toBe(200);
  expect(await statusAs('other.example', url)).toBe(421);
});

test('a short link opens with its key alone, until its maker deletes it', async () => {
  const { url } = await serve();
  const link = await createShortLink(url, SHARED);
  expect(spelledOut(await openLink(`${link.url}).`, url))).toEqual(spelledOut(SHARED));
  expect(await problemOf(openLink(link.url.replace(/k=.*/, `k=${'A'.repeat(43)}`), url))).toBe('wrong-key');
  expect(await problemOf(deleteShortLink(url, { ...link, deleteToken: 'abcd' }))).toBe('not-yours');
  await deleteShortLink(url, link);
  expect(await problemOf(openLink(link.url, url))).toBe('not-found');
});

test('expired, altered, too new and stored elsewhere each have their own error', async () => {
  const { url, store } = await serve();
  const link = await createShortLink(url, SHARED);
  expect(await problemOf(openLink(link.url.replace('s=00', 's=00'.padEnd(12, '0')), url))).toBe('expired');
  expect(
    await problemOf(openLink(link.url.replace(link.id, 'f'.repeat(42)).replace(url, 'https://a.example/'), url)),
  ).toBe('elsewhere');
  const blob = readFileSync(join(store, link.id));
  writeFileSync(join(store, link.id), blob.with(20, blob[20] ^ 1));
  expect(await problemOf(openLink(link.url, url))).toBe('wrong-key');
  writeFileSync(join(store, link.id), blob.with(0, 2));
  expect(await problemOf(openLink(link.url, url))).toBe('too-new');
});

test('limits size, and takes no upload that a foreign page could send', async () => {
  const { url, store } = await serve('--max-link-mb', '0.0001');
  expect(await problemOf(createShortLink(url, SHARED))).toBe('too-large');
  expect((await upload(url, new Uint8Array(101))).status).toBe(413);
  expect((await upload(url, 'x', { 'Content-Type': 'text/plain' })).status).toBe(415);
  expect(readdirSync(store)).toEqual([]);
});

test.each([
  [[], 429],
  [['--trust-proxy'], 201],
])('limits the rate, believing X-Forwarded-For only if told to: %j', async (args, otherClient) => {
  const { url } = await serve('--rate-limit', '1', ...args);
  const from = async (address) => (await upload(url, 'x', { 'X-Forwarded-For': address })).status;
  expect([await from('a'), await from('b, a'), await from('b')]).toEqual([201, 429, otherClient]);
});

test('says what is missing with no store, on a static host and on plain http', async () => {
  const noStore = { available: false, reason: expect.stringContaining('stores no short links') };
  const { url } = await serve('--no-store');
  expect(await shortLinkSupport(url)).toEqual(noStore);

  const host = createServer((_request, response) => response.end('<!doctype html>')).listen(0, '127.0.0.1');
  onTestFinished(() => void host.close());
  await once(host, 'listening');
  expect(await shortLinkSupport(`http://127.0.0.1:${host.address().port}/sub/`)).toEqual(noStore);

  vi.stubGlobal('crypto', {});
  expect(await shortLinkSupport(url)).toEqual({ available: false, reason: expect.stringContaining('https') });
});

test('the CLI makes a short link and revokes it', async () => {
  const { url } = await serve();
  const made = await run([
    ...PLANSIFT,
    'check',
    fixture('fmt-destroy/plan.json'),
    '--format',
    'link',
    '--short',
    '--base-url',
    url,
  ]);
  expect((await openLink(made.stdout, url)).report.summary.rows[0].action).toBe('delete');
  const [, link, token] = /plansift revoke '(\S+)' (\S+)/.exec(made.stderr);
  expect(await run([...PLANSIFT, 'revoke', link, token])).toMatchObject({ status: 0 });
  expect(await problemOf(openLink(made.stdout, url))).toBe('not-found');
});

test('a port in use gets a plain message', async () => {
  const { url } = await serve();
  const second = await run([...PLANSIFT, 'serve', '--no-store', '--port', new URL(url).port]);
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('address already in use') });
});

test('`plansift FILE FILE` hands its input over once, to the holder of the token, and writes nothing', async () => {
  const home = scratchFolder();
  const paths = ['before', 'after'].map((name) => fixture(`states-aws/${name}.tfstate`));
  const env = { HOME: home, XDG_DATA_HOME: home, TMPDIR: home };
  const { url } = await start([...PLANSIFT, ...paths, '--no-open', '--port', '0'], { env, cwd: home });
  const token = fragmentOf(url).get('input');
  await expect(fetchServedInput(url, 'wrong')).rejects.toThrow('once');
  expect(await statusAs('other.example', url)).toBe(421);

  const files = await fetchServedInput(url, token);
  expect(files.map((file) => file.name)).toEqual(['before.tfstate', 'after.tfstate']);
  expect(readFileSync(paths[1]).equals(files[1].content)).toBe(true);
  await expect(fetchServedInput(url, token)).rejects.toThrow('once');
  expect(await problemOf(createShortLink(url, madeUpReport([])))).toBe('no-store');
  expect(readdirSync(home)).toEqual([]);
});

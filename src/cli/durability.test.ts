import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openLink } from '../share/link.ts';
import { createShortLink } from '../share/short-link.ts';
import { kill, PLANSIFT, scratchFolder, start } from '../testing/cli.ts';
import { madeUpReport } from '../testing/made-up-report.ts';

const serveCommand = (store) => [...PLANSIFT, 'serve', '--port', '0', '--rate-limit', '100000', '--store', store];
const inParallel = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

const make = (url, gist) => createShortLink(url, madeUpReport([{ gist }]));
const gistAt = async (url, link) => (await openLink(link.url, url)).report.summary.rows[0].gist;

test('50 clients make and read 2,000 links and lose none', async () => {
  const store = scratchFolder();
  const { url } = await start(serveCommand(store));
  await inParallel(50, async (client) => {
    const gists = Array.from({ length: 40 }, (_, index) => `${client}/${index}`);
    const links = [];
    for (const gist of gists) links.push(await make(url, gist));
    for (const [index, link] of links.entries()) expect(await gistAt(url, link)).toBe(gists[index]);
  });
  expect(readdirSync(store)).toHaveLength(2000);
});

test('every acknowledged link survives kill -9 amid other uploads', async () => {
  const command = serveCommand(scratchFolder());
  const first = await start(command);
  const acknowledged = new Map();
  const uploadUntilKilled = async () => {
    for (;;) {
      const gist = randomBytes(10_000).toString('hex');
      acknowledged.set(await make(first.url, gist), gist);
      if (acknowledged.size === 50) await kill(first.child);
    }
  };
  await inParallel(10, () => uploadUntilKilled().catch(() => {}));

  const { url } = await start(command);
  expect(acknowledged.size).toBeGreaterThanOrEqual(50);
  for (const [link, gist] of acknowledged) expect(await gistAt(url, link)).toBe(gist);
});

// A limit on file size makes a write fail half way, as a full disk does, and needs no privilege.
test('a write that runs out of room gives an error, leaves nothing behind and harms no earlier link', async () => {
  const store = scratchFolder();
  const { url } = await start(['sh', '-c', 'ulimit -f 16 && exec "$@"', 'sh', ...serveCommand(store)]);
  const earlier = await make(url, 'earlier');
  await expect(make(url, randomBytes(50_000).toString('hex'))).rejects.toMatchObject({ problem: 'store-full' });
  expect(readdirSync(store)).toEqual([earlier.id]);
  expect(await gistAt(url, earlier)).toBe('earlier');
  expect(await gistAt(url, await make(url, 'later'))).toBe('later');
});

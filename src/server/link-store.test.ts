import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../testing/cli.ts';
import { openFolderStore } from './folder-store.ts';
import { LinkStore } from './link-store.ts';

const BLOB = new Uint8Array(5000).fill(7);
const DAY = 86_400_000;
const openStore = async (folder) =>
  new LinkStore(await openFolderStore(folder), { maxBytes: 5000, maxDays: 7, maxTotalBytes: 15_000 });

afterEach(() => vi.useRealTimers());

test('a link expires, no later than the server allows, and still says so once it is swept away', async () => {
  const folder = scratchFolder();
  const store = await openStore(folder);
  const [brief, long] = [await store.create(BLOB, 1), await store.create(BLOB, 365)];
  vi.setSystemTime(Date.now() + 2 * DAY);
  await expect(store.read(brief.id)).rejects.toMatchObject({ problem: 'expired' });
  await store.sweep();
  expect(readdirSync(folder)).toEqual([long.id]);
  await expect(store.read(brief.id)).rejects.toMatchObject({ problem: 'expired' });
  vi.setSystemTime(Date.now() + 6 * DAY);
  await expect(store.read(long.id)).rejects.toMatchObject({ problem: 'expired' });
});

test("uploads at the same moment can't overrun the space, and deleting frees it", async () => {
  const store = await openStore(scratchFolder());
  const results = await Promise.allSettled(Array.from({ length: 10 }, () => store.create(BLOB, 1)));
  const made = results.flatMap((result) => result.value ?? []);
  expect(made).toHaveLength(3);
  await store.delete(made[0].id, made[0].deleteToken);
  await expect(store.create(BLOB, 1)).resolves.toHaveProperty('id');
});

test("a sweep counts another replica's links", async () => {
  const folder = scratchFolder();
  const [one, other] = [await openStore(folder), await openStore(folder)];
  for (let made = 0; made < 3; made++) await one.create(BLOB, 1);
  await other.sweep();
  await expect(other.create(BLOB, 1)).rejects.toMatchObject({ problem: 'store-full' });
});

test("a sweep removes what a crash left, and no file that isn't ours", async () => {
  const folder = scratchFolder();
  for (const name of ['old.plansift-partial', 'new.plansift-partial', 'notes.txt'])
    writeFileSync(join(folder, name), 'x');
  for (const name of ['old.plansift-partial', 'notes.txt']) utimesSync(join(folder, name), 0, 0);
  const store = await openStore(folder);
  await store.sweep();
  expect(readdirSync(folder).sort()).toEqual(['new.plansift-partial', 'notes.txt']);
  await expect(store.read('notes.txt')).rejects.toMatchObject({ problem: 'not-found' });
});

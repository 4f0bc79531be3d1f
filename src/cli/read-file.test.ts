import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/cli.ts';
import { readFile } from './read-file.ts';

test.each([0, 101, 2 ** 23 + 1])('a file of %i bytes is read whole, up to the limit', async (size) => {
  const path = join(scratchFolder(), 'file');
  const bytes = Buffer.alloc(size, 'thirteen long');
  writeFileSync(path, bytes);
  expect((await readFile(path, size)).equals(bytes)).toBe(true);
  expect(await readFile(path, size - 1)).toBeUndefined();
});

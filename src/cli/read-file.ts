import { closeSync, openSync, read, readFileSync, statSync } from 'node:fs';
import { promisify } from 'node:util';

/** From this size on, a second thread saves more than it costs. */
const LARGE_BYTES = 2 ** 23;

/** The file's bytes, or nothing if it has more than `mostBytes`. A large one is read in two halves at once. */
export async function readFile(path: string, mostBytes: number): Promise<Buffer<ArrayBuffer> | undefined> {
  const { size } = statSync(path);
  if (size > mostBytes) return undefined;
  if (size < LARGE_BYTES) return readFileSync(path);
  const bytes = Buffer.allocUnsafe(size);
  const file = openSync(path, 'r');
  const part = async (start: number, end: number) =>
    (await promisify(read)(file, bytes, start, end - start, start)).bytesRead === end - start;
  const parts = await Promise.all([part(0, size >> 1), part(size >> 1, size)]).finally(() => closeSync(file));
  if (parts.includes(false)) throw new Error('it changed while it was being read');
  return bytes;
}

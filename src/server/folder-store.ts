import { access, constants, mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { errorCode, type BlobStore, type Bytes } from './blob-store.ts';

const PARTIAL = '.plansift-partial';

/** A partial file this old was left by a crash. A younger one may be another replica's, still being written. */
const ABANDONED_MS = 60 * 60 * 1000;

export async function openFolderStore(path: string): Promise<BlobStore> {
  const folder = resolve(path);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return {
    location: folder,
    async put(id, blob) {
      const partial = join(folder, id + PARTIAL);
      try {
        await writeDurably(partial, blob);
        await rename(partial, join(folder, id));
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
      await syncFolder(folder);
    },
    get: (id) => readFile(join(folder, id)).catch(ignoreMissing),
    delete: (id) => rm(join(folder, id), { force: true }),
    async *list() {
      for (const name of await readdir(folder)) {
        const file = await stat(join(folder, name)).catch(ignoreMissing);
        if (!file?.isFile()) continue;
        if (!name.endsWith(PARTIAL)) yield { id: name, size: file.size };
        else if (Date.now() - file.mtimeMs > ABANDONED_MS) await rm(join(folder, name), { force: true });
      }
    },
    check: () => access(folder, constants.R_OK | constants.W_OK),
  };
}

async function writeDurably(path: string, blob: Bytes): Promise<void> {
  const file = await open(path, 'wx', 0o600);
  try {
    await file.writeFile(blob);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A rename survives a power cut only once its folder is synced. Windows can't sync a folder. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

function ignoreMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
}

import { homedir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../model/input.ts';
import { createApp } from '../server/app.ts';
import { openFolderStore } from '../server/folder-store.ts';
import { LinkStore } from '../server/link-store.ts';
import { listen, urlOf } from '../server/listen.ts';
import { isLoopback } from '../share/address.ts';
import { APP_FOLDER } from './app-folder.ts';
import { say } from './say.ts';
import { systemMessage } from './system-message.ts';

export interface ServeOptions {
  port: number;
  host: string;
  store?: string | false;
  baseUrl?: string;
  maxDays: number;
  maxLinkMb: number;
  maxStoreMb: number;
  rateLimit: number;
  trustProxy?: boolean;
}

const SWEEP_MS = 10 * 60 * 1000;

export async function serve(options: ServeOptions): Promise<void> {
  const { host, port, baseUrl } = options;
  const store = options.store === false ? undefined : await openStore(options.store ?? defaultStore(), options);
  const publicNames = baseUrl ? [new URL(baseUrl).hostname] : [];
  const app = createApp({
    appFolder: APP_FOLDER,
    hostnames: isLoopback(urlOf(host, port)) ? publicNames : 'any',
    links: store && { store, rate: { perMinute: options.rateLimit, trustProxy: options.trustProxy ?? false } },
  });
  const { server, url } = await listen(app, host, port).catch((error: unknown) => {
    throw new InputError(
      `Can't listen on ${urlOf(host, port)}: ${systemMessage(error)}. Try another --port or --host.`,
    );
  });
  console.log(`plansift is at ${url}`);
  console.log(store ? `Short links are stored, encrypted, in ${store.blobs.location}` : 'Short links are off.');

  const sweep = () =>
    void store?.sweep().catch((error: unknown) => say(`Can't sweep the store: ${systemMessage(error)}.`));
  setInterval(sweep, SWEEP_MS).unref();
  // Uploads under way finish first. A second signal ends the process at once.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
}

async function openStore(location: string, { maxDays, maxLinkMb, maxStoreMb }: ServeOptions): Promise<LinkStore> {
  const isBucket = location.startsWith('s3://');
  if (!isBucket && location.includes('://')) throw new InputError('--store takes a folder or s3://BUCKET/PREFIX.');
  try {
    const blobs = isBucket
      ? (await import('../server/s3-store.ts')).openS3Store(location, process.env)
      : await openFolderStore(location);
    const store = new LinkStore(blobs, { maxDays, maxBytes: maxLinkMb * 1e6, maxTotalBytes: maxStoreMb * 1e6 });
    await blobs.check();
    await store.sweep();
    return store;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `Can't use ${location} as the store: ${systemMessage(error)}. Give another --store, or --no-store.`,
    );
  }
}

function defaultStore(): string {
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'plansift', 'links');
}

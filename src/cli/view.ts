import open from 'open';
import { InputError } from '../model/input.ts';
import { createApp } from '../server/app.ts';
import { InputHandover } from '../server/input-handover.ts';
import { listen } from '../server/listen.ts';
import { linkAt } from '../share/address.ts';
import { APP_FOLDER } from './app-folder.ts';
import { LOOPBACK, PORT } from './defaults.ts';
import { readFiles } from './files.ts';
import { say } from './say.ts';
import { systemMessage } from './system-message.ts';

export interface ViewOptions {
  port?: number;
  rules?: string;
  open: boolean;
}

/** Serves the app to this machine alone, with no store: nothing is written to disk. */
export async function view(paths: string[], options: ViewOptions): Promise<void> {
  const files = await readFiles(paths, options.rules);
  const input = files.length > 0 ? new InputHandover(files) : undefined;
  const app = createApp({ appFolder: APP_FOLDER, hostnames: [], input });
  const { url } = await listen(app, LOOPBACK, options.port ?? PORT).catch((error: unknown) => {
    if (options.port === undefined) return listen(app, LOOPBACK, 0);
    throw new InputError(`Can't listen on port ${options.port}: ${systemMessage(error)}.`);
  });
  const page = input ? linkAt(url, { input: input.token }) : url;
  console.log(`plansift is at ${page}\nPress Ctrl-C to stop.`);
  if (options.open) await open(page).catch(() => say('No browser could be started. Open the address above.'));
}

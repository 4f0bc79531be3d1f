import { homedir } from 'node:os';
import { join } from 'node:path';

export const LOOPBACK = '127.0.0.1';

/** "SIFT" on a phone's keypad. A fixed port keeps the browser's remembered settings from one run to the next. */
export const PORT = 7438;

export function defaultStore(): string {
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'plansift', 'links');
}

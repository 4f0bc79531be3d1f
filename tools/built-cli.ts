import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { join } from 'node:path';

const CLI = join(import.meta.dirname, '../dist/cli/plansift.js');

/** Runs the built CLI until it is stopped, and gives the address that it prints. */
export async function startCli(...args: string[]): Promise<{ url: string; stop: () => void }> {
  const child = spawn(process.execPath, [CLI, ...args, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return { url, stop: () => void child.kill('SIGKILL') };
  }
  throw new Error("plansift didn't start. Has `npm run build` run?");
}

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '../../');

/** The built program: run `npm run build` first. */
export const PLANSIFT = [process.execPath, join(ROOT, 'dist/cli/plansift.js')];

interface RunOptions {
  input?: string;
  env?: NodeJS.ProcessEnv;
  cwd?: string;
}

export function fixture(path: string): string {
  return join(ROOT, 'fixtures', path);
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'plansift-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The developer's own settings and credentials must not reach a test. */
export function launch([program = '', ...args]: string[], { env, cwd }: RunOptions = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(?:AWS_|PLANSIFT_|GIT_DIR|GIT_INDEX|NO_COLOR|NODE_ENV)/.test(name),
  );
  const child = spawn(program, args, { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  onTestFinished(() => kill(child));
  return child;
}

export async function run(command: string[], options: RunOptions = {}) {
  const child = launch(command, options);
  child.stdin.end(options.input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status: child.exitCode, stdout, stderr };
}

/** Starts a server and waits for the address that it prints. */
export async function start(command: string[], options?: RunOptions): Promise<{ url: string; child: ChildProcess }> {
  const child = launch(command, options);
  const stderr = text(child.stderr);
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (data) => {
      const url = /http:\S+/.exec(String(data))?.[0];
      if (url) resolve({ url, child });
    });
    child.on('exit', () => void stderr.then((message) => reject(new Error(message))));
  });
}

export async function kill(child: ChildProcess): Promise<void> {
  if (child.kill('SIGKILL')) await once(child, 'exit');
}

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

/** How to start Chromium, which is installed first if there is none. */
export function launchOptions(): LaunchOptions {
  // Set here, so that Playwright's workers, which load the configuration again, don't search again.
  process.env.CHROMIUM_PATH ||= onPath() ?? downloaded() ?? fromApt() ?? '';
  const executablePath = process.env.CHROMIUM_PATH;
  if (!executablePath) {
    throw new Error(
      'The browser tests need Chromium. Install it with your package manager or with ' +
        '`npx playwright install --with-deps chromium`, or set CHROMIUM_PATH to a Chromium or Chrome.',
    );
  }
  if (!existsSync(executablePath)) throw new Error(`CHROMIUM_PATH names ${executablePath}, which doesn't exist.`);
  return { executablePath, args: QUIET };
}

function onPath(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function downloaded(): string | undefined {
  const path = chromium.executablePath();
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  if (!existsSync(path)) run(process.execPath, [cli, 'install', '--no-shell', 'chromium']);
  // On a bare Linux the download can lack the libraries that it needs.
  return existsSync(path) && (process.platform === 'win32' || run(path, ['--version'])) ? path : undefined;
}

function fromApt(): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  const isInstalled =
    run('apt-get', ['update']) && run('apt-get', ['install', '-y', '--no-install-recommends', 'chromium']);
  return isInstalled ? onPath() : undefined;
}

function run(program: string, args: string[]): boolean {
  try {
    execFileSync(program, args, {
      stdio: 'inherit',
      timeout: 600_000,
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    return true;
  } catch {
    return false;
  }
}

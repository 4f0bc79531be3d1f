import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, type BrowserContext, expect } from '@playwright/test';
import { startCli } from '../tools/built-cli.ts';
import { App } from './app.ts';

export { expect };

interface Fixtures {
  app: App;
  /** Opens an address in a browser context that shares nothing with the first. */
  colleague: (url: string) => Promise<App>;
  /** Every test fails on a script error, a policy violation, or a request that leaves the page's origin. */
  watch: (context: BrowserContext) => void;
}

export const test = base.extend<Fixtures, { server: { url: string; store: string } }>({
  server: [
    async ({ browserName }, provide) => {
      const store = mkdtempSync(join(tmpdir(), `plansift-${browserName}-`));
      const { url, stop } = await startCli('serve', '--store', store);
      await provide({ url, store });
      stop();
      rmSync(store, { recursive: true });
    },
    { scope: 'worker' },
  ],

  watch: [
    async ({ context }, provide) => {
      const faults: string[] = [];
      const watch = (watched: BrowserContext) => {
        let origin: string | undefined;
        watched.on('weberror', (error) => faults.push(error.error().message));
        watched.on(
          'console',
          (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
        );
        watched.on('request', (request) => {
          origin ??= new URL(request.url()).origin;
          if (new URL(request.url()).origin !== origin) faults.push(`A request left the origin: ${request.url()}`);
        });
      };
      watch(context);
      await provide(watch);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  app: async ({ page, server }, provide) => {
    await page.goto(server.url);
    await provide(new App(page));
  },

  colleague: async ({ browser, watch }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (url) => {
      const context = await browser.newContext();
      contexts.push(context);
      watch(context);
      const page = await context.newPage();
      await page.goto(url);
      return new App(page);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

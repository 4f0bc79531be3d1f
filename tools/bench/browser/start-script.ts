import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Site } from './site.ts';

/** The gzip size of the scripts that the page names, after showing that the start page comes up with no others. */
export async function startScriptKb(site: Site, appFolder: string): Promise<number> {
  const html = readFileSync(join(appFolder, 'index.html'), 'utf8');
  const scripts = html.match(/\/assets\/[^"]+\.js\b/g) ?? [];
  await site.visit(async (page) => {
    await page.route(
      ({ pathname }) => pathname.endsWith('.js') && !scripts.some((script) => script === pathname),
      // Left pending: a refusal would show the page's error instead.
      () => undefined,
    );
    await page.goto(site.url);
    await page.locator('input[type=file]').first().waitFor({ state: 'attached' });
  });
  return scripts.reduce((sum, script) => sum + gzipSync(readFileSync(join(appFolder, script))).length, 0) / 1000;
}

// Makes the pictures in docs/images from the built app: `npm run build && npm run screenshots`.
import { join } from 'node:path';
import { type BrowserContextOptions, chromium } from '@playwright/test';
import { App, sample } from '../e2e/app.ts';
import { launchOptions } from './browser.ts';
import { startCli } from './built-cli.ts';

interface Picture {
  name: string;
  plan: string;
  address?: string;
  context?: BrowserContextOptions;
}

const PICTURES: Picture[] = [
  { name: 'report', plan: 'mixed-plan.json', address: 'aws_ebs_volume.archive' },
  {
    name: 'report-dark',
    plan: 'mixed-plan.json',
    address: 'aws_ecs_task_definition.api',
    context: { colorScheme: 'dark' },
  },
  { name: 'causes', plan: 'mixed-plan.json', address: 'aws_s3_bucket.ledger' },
  { name: 'noise', plan: 'only-noise.txt' },
];

const server = await startCli('serve', '--no-store');
const browser = await chromium.launch(launchOptions());
try {
  for (const { name, plan, address, context } of PICTURES) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: 1.25, ...context });
    const app = new App(page);
    await page.goto(server.url);
    await app.open(sample(plan));
    if (address) await app.row(address).click();
    await page.mouse.move(0, 0);
    await app.pane.and(page.locator('[aria-busy=false]')).locator('.view-line').first().waitFor();
    await page.screenshot({ path: join(import.meta.dirname, `../docs/images/${name}.png`) });
    await page.close();
  }
} finally {
  await browser.close();
  server.stop();
}

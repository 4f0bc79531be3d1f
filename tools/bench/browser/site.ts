import { type Browser, chromium, type Page } from '@playwright/test';
import { createApp } from '../../../src/server/app.ts';
import { listen, type Listening } from '../../../src/server/listen.ts';
import { launchOptions } from '../../browser.ts';

/** The built app, served as `plansift serve` does, and a browser to visit it with. */
export class Site {
  private readonly browser: Browser;
  private readonly listening: Listening;

  private constructor(browser: Browser, listening: Listening) {
    this.browser = browser;
    this.listening = listening;
  }

  static async start(appFolder: string): Promise<Site> {
    const browser = await chromium.launch(launchOptions());
    return new Site(browser, await listen(createApp({ appFolder, hostnames: [] }), '127.0.0.1', 0));
  }

  get url(): string {
    return this.listening.url;
  }

  /** Each visit has a profile of its own, with nothing cached. */
  async visit<T>(act: (page: Page) => Promise<T>): Promise<T> {
    const page = await this.browser.newPage({
      viewport: { width: 1440, height: 900 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    try {
      return await act(page);
    } finally {
      await page.close();
    }
  }

  async stop(): Promise<void> {
    await this.browser.close();
    this.listening.server.close();
  }
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';

export const fixture = (path: string) => join(import.meta.dirname, `../fixtures/${path}`);
export const sample = (name: string) => join(import.meta.dirname, `../public/samples/${name}`);
export const textOf = (path: string) => readFileSync(path, 'utf8');

/** The app as a reviewer uses it. */
export class App {
  readonly page: Page;
  readonly summary: Locator;
  readonly rows: Locator;
  readonly selectedRow: Locator;
  readonly pane: Locator;
  readonly diff: Locator;
  readonly explanation: Locator;
  readonly editors: Locator;
  readonly search: Locator;
  readonly dialog: Locator;
  readonly alert: Locator;

  constructor(page: Page) {
    this.page = page;
    this.summary = page.getByRole('region', { name: 'Summary' });
    this.rows = page.locator('tr[aria-selected]');
    this.selectedRow = page.getByRole('row', { selected: true });
    this.pane = page.getByRole('region', { name: 'Selected change' });
    this.diff = page.getByRole('region', { name: 'Diff' });
    this.explanation = page.getByRole('region', { name: 'Explanation' });
    this.editors = this.diff.locator('.monaco-editor .view-lines');
    this.search = page.getByRole('searchbox');
    this.alert = page.getByRole('main').getByRole('alert');
    this.dialog = page.getByRole('dialog');
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  row(text: string): Locator {
    return this.rows.filter({ hasText: text });
  }

  async choose(...paths: string[]): Promise<void> {
    await this.page.getByLabel('Choose a plan, or two states').setInputFiles(paths);
  }

  async open(...paths: string[]): Promise<void> {
    await this.choose(...paths);
    await this.summary.waitFor();
  }

  async paste(text: string): Promise<void> {
    await this.page.getByRole('link', { name: 'Known issues' }).waitFor();
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  async drop(files: Record<string, string>): Promise<void> {
    await this.page.getByRole('link', { name: 'Known issues' }).waitFor();
    await this.page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      for (const [name, content] of Object.entries(dropped)) dataTransfer.items.add(new File([content], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  }

  /** Finds a row wherever it is, selects it, and waits for its details. */
  async select(address: string): Promise<void> {
    await this.search.fill(address);
    await this.page.locator('[role=grid][aria-busy=false]').waitFor();
    await this.row(address).first().locator('[data-column=action]').click();
    await this.pane.and(this.page.locator('[aria-busy=false]')).filter({ hasText: address }).waitFor();
  }

  async copyLink(): Promise<string> {
    await this.button('Copy link').click();
    await this.page.getByText('Link copied').waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async download(click: Locator): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), click.click()]);
    return textOf(await download.path());
  }
}

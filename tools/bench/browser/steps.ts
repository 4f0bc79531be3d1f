import type { Page } from '@playwright/test';
import { App } from '../../../e2e/app.ts';
import { median } from '../sampling.ts';
import { longestTaskDuring, timeAction, timeNavigation, type Timing } from './stopwatch.ts';

// Plain selectors: a search by role is itself a long task on the page's main thread.
const TABLE = { selector: '[role=grid] tbody tr' };
const DIFF = { selector: '.resource-pane[aria-busy=false] .monaco-editor .view-lines' };
const COPIED = { selector: '.toast', startsWith: 'Link copied' };

/** The time that a person takes to find a file, which the start page uses to load the rest of the app. */
const CHOOSING_MS = 2000;
const KEYSTROKE_MS = 80;
const QUERY = 'aws_security_group';
const SCROLL = { steps: 40, pixels: 400 };
const SELECTIONS = 6;
/** Chromium refuses to go to a longer address. */
const LONGEST_URL = 2 * 2 ** 20;

export async function chooseFiles(page: Page, url: string, paths: string[]): Promise<Timing> {
  await openStartPage(page, url);
  return timeAction(page, 'change', TABLE, () => new App(page).choose(...paths));
}

/** The median of several selections, the first of which only warms the editor. */
export async function selectRows(page: Page): Promise<number> {
  const cells = page.locator('tr[aria-selected] [data-column=action]');
  await page.locator(DIFF.selector).first().waitFor();
  const times = [];
  for (let row = 1; row <= SELECTIONS && row < (await cells.count()); row++) {
    times.push((await timeAction(page, 'click', DIFF, () => cells.nth(row).click())).ms);
  }
  if (times.length < 2) throw new Error('The table has too few rows to select among.');
  return median(times.slice(1));
}

/** The longest task while a search is typed, answered and cleared. */
export function filter(page: Page): Promise<number> {
  const search = page.locator('input[type=search]');
  const status = page.locator('.toolbar-filters');
  return longestTaskDuring(page, async () => {
    await search.pressSequentially(QUERY, { delay: KEYSTROKE_MS });
    await status.filter({ hasText: 'shown' }).waitFor();
    await search.clear();
    await status.waitFor({ state: 'detached' });
  });
}

/** The longest task while scrolling. By change, like rows share a line and leave little to scroll. */
export async function scroll(page: Page): Promise<number> {
  await page.locator('select[aria-label="Group by"]').selectOption('module');
  await page.locator('.change-table').hover();
  return longestTaskDuring(page, async () => {
    for (let step = 0; step < SCROLL.steps; step++) await page.mouse.wheel(0, SCROLL.pixels);
  });
}

export async function makeLink(page: Page): Promise<{ ms: number; link: string }> {
  const { ms } = await timeAction(page, 'click', COPIED, () => new App(page).button('Copy link').click());
  return { ms, link: await page.evaluate(() => navigator.clipboard.readText()) };
}

export async function openLink(page: Page, url: string, link: string): Promise<number> {
  if (link.length <= LONGEST_URL) return timeNavigation(page, link, TABLE);
  await openStartPage(page, url);
  return (await timeAction(page, 'paste', TABLE, () => new App(page).paste(link))).ms;
}

async function openStartPage(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForTimeout(CHOOSING_MS);
}

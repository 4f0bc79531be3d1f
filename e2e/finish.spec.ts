import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { fixture, sample } from './app.ts';
import { LONG_ADDRESS, planOf } from './plans.ts';
import { expect, test } from './test.ts';

async function violations(page: Page): Promise<string[]> {
  const results = await new AxeBuilder({ page }).analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
}

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test('the start page, an error and the known issues pass axe', async ({ app, page }) => {
      await app.paste('Not a plan');
      await app.alert.waitFor();
      expect(await violations(page)).toEqual([]);
      await app.button('Clear').click();
      await page.getByRole('link', { name: 'Known issues' }).click();
      await app.search.fill('scratch');
      await page.getByRole('article').first().waitFor();
      expect(await violations(page)).toEqual([]);
    });

    test('a report and its dialogs pass axe', async ({ app, page }) => {
      await app.open(sample('mixed-plan.json'));
      await expect(app.editors).toHaveCount(2);
      expect(await violations(page)).toEqual([]);
      await app.select('aws_ecs_task_definition.api');
      await app.button('Filter').click();
      expect(await violations(page)).toEqual([]);
      await app.button('Share').click();
      await expect(app.button('Copy')).toBeEnabled();
      expect(await violations(page)).toEqual([]);
    });

    test('an incomplete report, the help and an empty report pass axe', async ({ app, page }) => {
      await app.open(fixture('fmt-errored/plan.txt'));
      expect(await violations(page)).toEqual([]);
      await app.button('Keyboard shortcuts').click();
      expect(await violations(page)).toEqual([]);
      await page.goBack();
      await app.open(fixture('fmt-no-changes/plan.json'));
      expect(await violations(page)).toEqual([]);
    });
  });
}

for (const [width, editors] of [
  [390, 1],
  [1280, 2],
  [1920, 2],
]) {
  test(`at ${width} px a 200-character address fits, and the diff is ${editors === 1 ? 'inline' : 'side by side'}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await app.paste(planOf([{ address: LONG_ADDRESS, before: { input: 'a' }, after: { input: 'b' } }]));
    await expect(app.rows.getByText('terraform_data.example')).toBeInViewport({ ratio: 1 });
    await app.rows.click();
    await expect(app.editors).toHaveCount(editors);
    await expect(app.pane.getByRole('heading', { name: LONG_ADDRESS })).toBeInViewport({ ratio: 1 });
    await expect(app.button('Copy link')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test('on a phone the table and the resource take turns', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await app.open(sample('mixed-plan.json'));
  await expect(app.pane).toBeHidden();
  await app.rows.first().click();
  await expect(app.editors).toHaveCount(1);
  expect(await violations(page)).toEqual([]);
  await page.goBack();
  await expect(app.rows.first()).toBeVisible();
});

test('the chosen theme is remembered', async ({ app, page }) => {
  await app.button('Dark theme').click();
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(14, 17, 22)');
});

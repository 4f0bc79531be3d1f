import { fixture, sample } from './app.ts';
import { planOf } from './plans.ts';
import { expect, test } from './test.ts';

test('two editors show the change, aligned, marked by word and annotated', async ({ app }) => {
  await app.open(sample('needless-replacement.txt'));
  await expect(app.editors).toHaveText([/disk_size_gb\s+=\s0/, /disk_size_gb\s+=\s375/]);
  await expect(app.diff.locator('.diff-gutter', { hasText: 'Default' })).toHaveCount(1);
  await expect(app.diff.locator('.monaco-editor .diff-word').first()).toBeVisible();

  // The lines above it wrap on one side only.
  const topOf = async (side: number) => (await app.editors.nth(side).getByText('disk_size_gb').boundingBox())?.y;
  await expect.poll(async () => (await topOf(0)) === (await topOf(1))).toBe(true);

  await app.diff.getByRole('button', { name: /scratch disk/ }).click();
  await expect(app.pane.locator('article:focus')).toContainText('375');
});

test('the diff is readable where the editor never loads', async ({ app, page, context }) => {
  await context.route('**/monaco-diff*', (route) => route.abort());
  await page.reload();
  await app.open(sample('needless-replacement.txt'));
  await expect(app.diff).toContainText(/disk_size_gb\s+= 375/);
  await expect(app.editors).toHaveCount(0);
});

test('n and p step through the changes, and noise can be hidden', async ({ app, page }) => {
  await app.open(fixture('aws-upgrade-4-to-6/plan.json'));
  await app.select('aws_instance.encoder');
  await page.keyboard.press('n');
  await page.keyboard.press('n');
  await page.keyboard.press('p');
  await expect(app.diff.getByRole('status')).toContainText(/^1 of \d+ changes/);
  await app.button('Hide noise').click();
  await expect(app.diff.locator('.diff-gutter[data-tone]')).toHaveText(['Real']);
});

test('a changed secret is marked, though both sides read alike', async ({ app }) => {
  await app.open(fixture('aws-secrets/plan.json'));
  await app.select('aws_db_instance.main');
  await expect(app.editors).toHaveText([/password\s+=\s\(sensitive\)/, /password\s+=\s\(sensitive\)/]);
  await expect(app.diff.locator('.diff-cell.diff-added')).toHaveCount(1);
});

test('unchanged lines unfold', async ({ app }) => {
  await app.open(fixture('aws-iam-chain/plan.json'));
  await app.select('aws_ebs_volume.archive');
  await expect(app.editors).toHaveCount(2);
  await expect(app.diff).not.toContainText('availability_zone');
  await app.diff
    .getByRole('button', { name: /\d+ unchanged lines/ })
    .first()
    .click();
  await expect(app.editors.first()).toContainText('availability_zone');
});

test('JSON in a string is opened up, in either layout', async ({ app, page }) => {
  await app.open(fixture('aws-iam-chain/plan.json'));
  await app.select('aws_iam_policy.reports');
  await expect(app.editors).toHaveText([/Resource\s=.*Reports/, /Resource\s=.*reports/]);
  await page.keyboard.press('i');
  await expect(app.editors).toHaveText([/Reports.*reports/]);
});

test('base64 user data is decoded', async ({ app }) => {
  const script = (server) => ({ user_data: btoa(`#!/bin/sh\napt-get update\napt-get install ${server}\n`) });
  await app.paste(planOf([{ address: 'terraform_data.example', before: script('nginx'), after: script('caddy') }]));
  await expect(app.editors).toHaveText([/install\snginx/, /install\scaddy/]);
});

test('a 5,000-line value is folded to its changes, and scrolls when unfolded', async ({ app, page }) => {
  const script = Array.from({ length: 5000 }, (_, index) => `echo step ${index}`).join('\n');
  const edited = script.replace('step 10\n', 'step ten\n').replace('step 4990\n', 'step last\n');
  await app.paste(planOf([{ address: 'terraform_data.example', before: { input: script }, after: { input: edited } }]));
  await expect(app.editors.last()).toContainText(/step\slast/);
  await app.button('Show unchanged lines').click();
  await expect(app.editors.last()).not.toContainText(/step\slast/);
  await app.editors.last().hover({ position: { x: 50, y: 50 } });
  await page.mouse.wheel(0, 200_000);
  await expect(app.editors).toHaveText([/step\s4990/, /step\slast/]);
  expect(await app.diff.locator('.diff-row').count()).toBeLessThan(100);

  // Find scrolls one editor, and the other follows.
  await page.mouse.down();
  await page.mouse.up();
  await page.keyboard.press('ControlOrMeta+f');
  await app.diff.getByRole('textbox', { name: 'Find' }).fill('step 2500');
  await expect(app.editors).toHaveText([/step\s2500/, /step\s2500/]);
  await expect(app.button('1 changed line below')).toBeVisible();
});

test('markup in a value stays text', async ({ app }) => {
  const input = '<img src=x onerror=alert(1)>';
  await app.paste(planOf([{ address: 'terraform_data.example', before: { input: 'a' }, after: { input } }]));
  await expect(app.selectedRow).toContainText(input);
  await expect(app.page.locator('main img')).toHaveCount(0);
});

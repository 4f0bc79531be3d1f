import { startCli } from '../tools/built-cli.ts';
import { fixture, sample, textOf } from './app.ts';
import { largePlan } from './plans.ts';
import { expect, test } from './test.ts';

const BEFORE = fixture('states-aws/before.tfstate');
const AFTER = fixture('states-aws/after.tfstate');

test('a paste anywhere opens a text plan, and the title carries the verdict', async ({ app, page }) => {
  await app.paste(textOf(sample('needless-replacement.txt')));
  await expect(app.selectedRow).toContainText('google_compute_instance_template.transcoder');
  await expect(app.selectedRow).toContainText('Server default');
  await expect(app.pane).toContainText('Needless replacement');
  await expect(app.pane).toContainText('3.42.0');
  await expect(page).toHaveTitle(`${await page.getByRole('heading', { level: 1 }).innerText()} · plansift`);
});

test('text put in the box opens with no button, and Back finds it again', async ({ app, page }) => {
  const plan = textOf(sample('only-noise.txt'));
  await page.getByRole('textbox', { name: 'Paste a plan' }).fill(plan);
  await expect(app.summary).toContainText('Nothing real changes');
  await page.goBack();
  await expect(page.getByRole('textbox', { name: 'Paste a plan' })).toHaveValue(plan);
});

test('a binary plan file opens', async ({ app }) => {
  await app.open(fixture('aws-iam-chain/plan.tfplan'));
  await expect(app.row('aws_dynamodb_table.entries')).toContainText('Replacement');
});

test('two states chosen at once are ordered by serial, and can be swapped', async ({ app }) => {
  await app.open(AFTER, BEFORE);
  await expect(app.summary).toContainText(/Before is before\.tfstate.*after is after\.tfstate/);
  await expect(app.row('aws_ecr_repository.backend')).toContainText('Replacement');
  await app.button('Swap').click();
  await expect(app.summary).toContainText(/Before is after\.tfstate/);
  await app.button('Swap').click();
  await expect(app.summary).toContainText(/Before is before\.tfstate/);
});

test('two states can be pasted one after the other', async ({ app }) => {
  await app.paste(textOf(AFTER));
  await expect(app.alert).toContainText('one state');
  await app.paste(textOf(BEFORE));
  await expect(app.summary).toContainText(/Before is paste 2.*after is paste 1/);
});

test('the two slots keep the order that they were given', async ({ app, page }) => {
  await page.getByLabel('Choose the before state').setInputFiles(AFTER);
  await page.getByLabel('Choose the after state').setInputFiles(BEFORE);
  await expect(app.summary).toContainText(/Before is after\.tfstate/);
});

test('states of different lineages get a warning', async ({ app }) => {
  await app.drop({ a: textOf(BEFORE), b: JSON.stringify({ ...JSON.parse(textOf(AFTER)), lineage: 'another' }) });
  await expect(app.summary).toContainText('lineage');
});

test('a lock file dropped on the report tells which fix is missing', async ({ app }) => {
  await app.open(sample('needless-replacement.txt'));
  await app.drop({
    '.terraform.lock.hcl': 'provider "registry.terraform.io/hashicorp/google" {\n  version = "3.25.0"\n}\n',
  });
  await expect(app.explanation).toContainText('Fixed in 3.42.0; you have 3.25.0');
});

test('lines that were not understood are shown', async ({ app }) => {
  await app.open(fixture('fmt-paste-cut-off/plan.txt'));
  await expect(app.summary.getByRole('heading')).toContainText('Incomplete');
  await expect(app.summary).toContainText(/weren't understood.*"image"/);
});

test('every sample opens', async ({ app, page }) => {
  for (const name of [/^A mixed plan/, /^A needless replacement/, /^Nothing but noise/, /^Two states/]) {
    await app.button(name).click();
    await expect(app.selectedRow).toBeVisible();
    await expect(app.summary).not.toContainText('Incomplete');
    await page.goBack();
  }
});

test('what is not a plan is refused, and stays in the box', async ({ app, page }) => {
  await app.paste('Could you look at my plan?');
  await expect(app.alert).toContainText('terraform');
  await expect(page.getByRole('textbox', { name: 'Paste a plan' })).toHaveValue('Could you look at my plan?');
  await app.choose(BEFORE);
  await expect(app.alert).toContainText('one state');
});

test('a large paste is never laid out', async ({ app, page }) => {
  await app.paste(largePlan(1000).slice(0, -100));
  await expect(app.alert).toContainText('JSON');
  expect((await page.getByRole('textbox', { name: 'Paste a plan' }).inputValue()).length).toBeLessThan(5000);
});

test('an analysis can be cancelled', async ({ app, page, context }) => {
  await context.route('**/knowledge/index.json', () => undefined);
  await page.reload();
  await app.choose(sample('mixed-plan.json'));
  await expect(page.getByRole('region', { name: 'Progress' })).toContainText('providers');
  await app.button('Cancel').click();
  await expect(page.getByRole('region', { name: 'Progress' })).toBeHidden();
  await context.unrouteAll();
  await app.open(sample('only-noise.txt'));
  await expect(app.summary).toContainText('Nothing real changes');
});

test('the rehearsal leaves nothing on the start page, and what it failed to load is tried again', async ({
  app,
  page,
  context,
}) => {
  await context.route('**/knowledge/facts/aws.json', (route) => route.fulfill({ status: 503 }));
  const monaco = page.waitForResponse(/monaco-diff.*\.js/);
  const refused = context.waitForEvent('response', (response) => response.status() === 503);
  await page.reload();
  await Promise.all([monaco, refused]);
  await expect(page).toHaveTitle(/^plansift/);
  await expect(page.locator('[inert], [role=grid]')).toHaveCount(0);
  await context.unrouteAll();
  await app.open(sample('mixed-plan.json'));
  await expect(app.summary).toContainText('destroyed');
  await expect(app.summary).not.toContainText('Incomplete');
});

test('a plan with no changes, and one that is cut off, each say so', async ({ app, page }) => {
  await app.open(fixture('fmt-no-changes/plan.json'));
  await expect(page.getByText('There is nothing to review')).toBeVisible();
  await page.goBack();
  await app.open(fixture('fmt-errored/plan.json'));
  await expect(app.summary).toContainText('Incomplete');
  await expect(page.getByText('There is nothing to review')).toBeHidden();
});

test('`plansift FILE` opens the file once, and a reload keeps it', async ({ colleague }) => {
  const cli = await startCli(sample('only-noise.txt'), '--no-open');
  try {
    const { page, summary } = await colleague(cli.url);
    await expect(summary).toContainText('Nothing real changes');
    expect(page.url()).not.toContain('input=');
    await page.waitForFunction(() => sessionStorage.getItem('plansift.report'));
    await page.reload();
    await expect(summary).toContainText('Nothing real changes');
    await expect((await colleague(cli.url)).alert).toContainText('once');
  } finally {
    cli.stop();
  }
});

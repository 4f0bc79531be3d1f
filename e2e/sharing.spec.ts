import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { App, fixture, sample, textOf } from './app.ts';
import { expect, test } from './test.ts';

const NOTE = 'Snapshot it first';

async function review(app: App): Promise<string> {
  await app.open(sample('mixed-plan.json'));
  await app.select('aws_ebs_volume.archive');
  await app.pane.getByLabel('Note').fill(NOTE);
  await app.pane.getByLabel('Reviewed').check();
  return app.summary.getByRole('heading').innerText();
}

async function expectReview(app: App, verdict: string): Promise<void> {
  await expect(app.summary.getByRole('heading')).toHaveText(verdict);
  await expect(app.selectedRow).toContainText('aws_ebs_volume.archive');
  await expect(app.pane).toContainText('Hidden replacement');
  await expect(app.pane.getByLabel('Note')).toHaveValue(NOTE);
  await expect(app.pane.getByLabel('Reviewed')).toBeChecked();
}

test('a link opens the same view in a fresh browser, followed or pasted', async ({ app, colleague, server }) => {
  const verdict = await review(app);
  const link = await app.copyLink();
  await expectReview(await colleague(link), verdict);

  const elsewhere = await colleague(server.url);
  await elsewhere.paste(link.replace(server.url, 'http://localhost:1/'));
  await expectReview(elsewhere, verdict);
});

test('a short link opens, is stored as ciphertext, and can be deleted', async ({ app, colleague, server }) => {
  const verdict = await review(app);
  await app.button('Share').click();
  await app.button('Make a short link').click();
  const link = await app.dialog.getByLabel('Short link').inputValue();
  expect(link.length).toBeLessThan(250);
  await expectReview(await colleague(link), verdict);

  const blobs = readdirSync(server.store, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(blobs).not.toEqual([]);
  for (const blob of blobs) expect(readFileSync(join(blob.parentPath, blob.name), 'latin1')).not.toContain('aws_ebs');

  await app.button('Delete it now').click();
  await expect(app.page.getByText('Short link deleted')).toBeVisible();
  await expect((await colleague(link)).alert).toContainText('deleted');
});

test('an exported file opens from disk with the same verdicts and notes', async ({ app, colleague }, info) => {
  const verdict = await review(app);
  await app.button('Share').click();
  const path = info.outputPath('report.html');
  writeFileSync(path, await app.download(app.button('HTML')));
  const { page } = await colleague(pathToFileURL(path).href);
  for (const text of [verdict, 'Hidden replacement', NOTE]) await expect(page.locator('body')).toContainText(text);
});

test('the sender can share a part, mask more, and use the team address', async ({ app, colleague, server }) => {
  await review(app);
  await app.button('Share').click();
  await expect(app.dialog).toContainText('points at your own machine');
  await app.dialog.getByLabel('Only the filtered rows').check();
  await app.dialog.getByLabel('Mask more').fill('archive');
  await app.dialog.getByLabel('Team address').fill('https://tools.example.com/plansift');
  const field = app.dialog.getByLabel('Link', { exact: true });
  await expect(field).toHaveValue(/^https:\/\/tools\.example\.com\/plansift\/#r=/);
  const link = await field.inputValue();
  expect(link).not.toContain('archive');

  const receiver = await colleague(server.url + new URL(link).hash);
  await expect(receiver.summary).toContainText('This is a part of the report');
  await expect(receiver.rows).toHaveText([/aws_ebs_volume\.\(sensitive\)/]);
});

test('a link that was cut short says so', async ({ app, colleague }) => {
  await app.open(sample('mixed-plan.json'));
  const { alert } = await colleague((await app.copyLink()).slice(0, 900));
  await expect(alert).toContainText('cut short');
});

test('a secret shows only on request, and never leaves the dialog', async ({ app, page, colleague }) => {
  const { secrets } = JSON.parse(textOf(fixture('aws-secrets/case.json')));
  await app.open(fixture('aws-secrets/plan.json'));
  await app.select('aws_db_instance.main');
  await app.button('Reveal').click();
  await expect(app.dialog).toContainText('CANARY-db-password-new-91bc');
  await app.button('Close').click();
  const outputs = [await page.content(), await app.download(app.button('This verdict is wrong'))];

  await app.search.fill('CANARY-db-password-new-91bc');
  await expect(page.getByText('No change matches')).toBeVisible();
  const link = await app.copyLink();
  const receiver = await colleague(link);
  await receiver.select('aws_db_instance.main');
  await expect(receiver.button('Reveal')).toBeHidden();

  for (const sharer of [app, receiver]) {
    await sharer.button('Share').click();
    await sharer.dialog.getByLabel('Include unchanged lines').check();
    for (const format of ['HTML', 'Markdown', 'JSON']) outputs.push(await sharer.download(sharer.button(format)));
  }
  expect(secrets.filter((secret) => [link, ...outputs].some((output) => output.includes(secret)))).toEqual([]);
});

test('what a reload keeps holds no secret', async ({ app, page }) => {
  const { secrets } = JSON.parse(textOf(fixture('aws-secrets/case.json')));
  await app.open(fixture('aws-secrets/plan.json'));
  const saved = await (await page.waitForFunction(() => sessionStorage.getItem('plansift.report'))).jsonValue();
  const kept = gunzipSync(Buffer.from(saved?.split(' ')[1] ?? '', 'base64')).toString();
  expect(kept).toContain('aws_db_instance.main');
  expect(secrets.filter((secret) => kept.includes(secret))).toEqual([]);
});

test('under a sub-path of a static host on plain http, it still shares and says what is missing', async ({
  page,
  context,
}) => {
  await context.route('**/*', (route) => {
    const path = new URL(route.request().url()).pathname.replace('/tools/plansift/', '') || 'index.html';
    const file = join(import.meta.dirname, `../dist/app/${path}`);
    return route.fulfill(existsSync(file) ? { path: file } : { status: 404 });
  });
  await page.goto('http://static.test/tools/plansift/');
  const app = new App(page);
  await app.button(/^A needless replacement/).click();
  await expect(app.pane).toContainText('3.42.0');
  await expect(app.editors).toHaveCount(2);
  await app.button('Copy link').click();
  await expect(app.dialog.getByLabel('Link', { exact: true })).toHaveValue(
    /^http:\/\/static\.test\/tools\/plansift\/#r=/,
  );
  await expect(app.dialog).toContainText('only on https or localhost');
});

import { fixture, sample, textOf } from './app.ts';
import { largePlan, planOf } from './plans.ts';
import { expect, test } from './test.ts';

const CHAIN = fixture('aws-iam-chain/plan.json');
const MIXED = sample('mixed-plan.json');

test('destroyed data comes first, and noise is folded and counted', async ({ app }) => {
  await app.open(CHAIN);
  await expect(app.rows.first()).toContainText('aws_dynamodb_table.entries');
  await expect(app.pane).toContainText('Destroys data');
  await app.page.getByRole('grid').hover();
  await app.page.mouse.wheel(0, 5000);
  await expect(app.button(/^Noise \d+/)).toHaveAttribute('aria-expanded', 'false');
  await expect(app.row('aws_iam_policy.action_case')).toBeHidden();
  await app.button(/^Noise \d+/).click();
  await app.page.mouse.wheel(0, 5000);
  await expect(app.row('aws_iam_policy.action_case')).toContainText('Cosmetic');
});

test('each knock-on change names its root, and the root shows its chain', async ({ app }) => {
  await app.open(CHAIN);
  const causes = app.pane.getByRole('group', { name: 'Causes' });
  for (const [consequence, root] of [
    ['aws_sns_topic_subscription.audit', 'aws_sns_topic.alerts'],
    ['aws_cloudwatch_event_target.throttles', 'aws_sns_topic.alerts'],
    ['aws_iam_role_policy_attachment.renamed', 'aws_iam_policy.renamed'],
    ['aws_iam_policy.read_ledger', 'aws_s3_bucket.ledger'],
  ]) {
    await app.select(consequence);
    await expect(causes).toContainText(`Follows from ${root}`);
  }
  await causes.getByRole('button', { name: 'aws_s3_bucket.ledger' }).click();
  const chain = app.pane.getByRole('group', { name: 'Consequences' });
  await expect(chain.getByRole('button')).toHaveText([
    'data.aws_iam_policy_document.read_ledger',
    'aws_iam_policy.read_ledger',
  ]);
});

test('in a text plan, a cause is only probable', async ({ app }) => {
  await app.open(sample('only-noise.txt'));
  await app.select('data.ibm_pi_instance.app');
  await expect(app.pane.getByRole('group', { name: 'Causes' })).toContainText(
    'Probably follows from module.erp.ibm_pi_volume',
  );
});

test('the same change is one row and one decision', async ({ app }) => {
  await app.open(sample('only-noise.txt'));
  await expect(app.row('ibm_pi_volume.disk')).toHaveCount(1);
  await app.row('× 8').getByRole('checkbox').check();
  await expect(app.summary).toContainText('8 of 10 reviewed');
  await app.button('× 8').click();
  await app.row('disk["log-2"]').getByRole('checkbox').uncheck();
  await expect(app.summary).toContainText('7 of 10 reviewed');
  await expect(app.row('× 8').getByRole('checkbox')).toBeChecked({ indeterminate: true });
});

test('a rename without a moved block gets one to copy', async ({ app, page }) => {
  await app.open(fixture('fmt-rename-without-moved/plan.json'));
  await app.pane.getByRole('button', { name: 'Copy code' }).first().click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /moved \{\s+from = kubernetes_config_map_v1\.settings\s+to\s+= kubernetes_config_map_v1\.app_settings/,
  );
});

test('a count index shift gets its moved blocks, a key away', async ({ app, page }) => {
  await app.open(fixture('fmt-count-index-shift/plan.json'));
  await expect(app.pane).toContainText('index shift');
  await page.keyboard.press('d');
  await expect(app.pane.getByText('to   = null_resource.user["ann"]')).toBeInViewport();
  await expect(app.explanation).toBeFocused();
});

test('the thread behind a verdict is in sight, and leads to the remedy', async ({ app }) => {
  await app.open(CHAIN);
  await app.select('aws_ebs_volume.archive');
  await expect(app.pane.getByRole('link', { name: /#\d+/ }).first()).toBeInViewport();
  await app.button('Why, and what to do').click();
  await expect(app.pane.getByText("terraform apply -replace='aws_ebs_volume.archive'")).toBeInViewport();
});

test('advice on noise stays with that noise, and is not given for a replacement beside it', async ({ app }) => {
  await app.open(CHAIN);
  const advice = 'table_class = "STANDARD"';
  await expect(app.explanation.getByRole('article').filter({ hasText: advice })).toContainText('Server default');
  await expect(app.explanation.getByText(advice)).toHaveCount(1);
  await expect(app.button('Why, and what to do')).toBeHidden();
});

test('an import is real, even where its attributes change only by noise', async ({ app, page }) => {
  await app.open(fixture('fmt-moved-import-forget/plan.json'));
  await expect(app.row('kubernetes_config_map_v1.adopted')).toContainText(/import.*Real/);
  await expect(app.row('terraform_data.new_name')).toContainText('move');
  await page.goBack();

  const noise = { before: { tags: null }, after: { tags: {} } };
  await app.paste(
    planOf([
      { address: 'aws_vpc.adopted', ...noise, importing: { id: 'vpc-1' } },
      { address: 'aws_vpc.main', ...noise },
    ]),
  );
  await app.button('1 real').click();
  await expect(app.rows).toHaveText([/aws_vpc\.adopted.*Import.*Real/]);
});

test('search finds an attribute or a value', async ({ app, page }) => {
  await app.open(CHAIN);
  await app.search.fill('hash_key');
  await expect(app.rows).toHaveText([/aws_dynamodb_table\.entries/]);
  await app.search.fill('KMS:decrypt');
  await expect(app.rows).toHaveText([/aws_iam_policy\.auditor/]);
  await app.search.fill('no such thing');
  await expect(page.getByText('No change matches')).toBeVisible();
});

test('filters and selection live in the URL, and Back retraces them', async ({ app, page }) => {
  await app.open(MIXED);
  await app.summary.getByRole('button', { name: /cosmetic/ }).click();
  await expect(app.rows.filter({ hasNotText: 'Cosmetic' })).toHaveCount(0);
  await app.row('aws_sfn_state_machine.fulfil').click();
  expect(page.url()).toMatch(/class=cosmetic&row=\d+/);
  await page.goBack();
  await page.goBack();
  await expect(app.selectedRow).toContainText('Replacement');

  await app.summary.getByRole('button', { name: /^Needless replacement/ }).click();
  await expect(app.rows).toHaveText([/aws_ecs_task_definition\.api/]);
  await app.button('Clear filters').click();
  await app.button('Filter').click();
  await page.getByRole('checkbox', { name: /^create/ }).check();
  await expect(app.rows).toHaveText([/aws_iam_group\.auditors/]);
});

test('rows filter by module, and drift is listed apart', async ({ app, page }) => {
  await app.open(sample('only-noise.txt'));
  await app.button('Filter').click();
  await page.getByRole('checkbox', { name: /^\(root\)/ }).check();
  await expect(app.rows).toHaveText([/output\./]);

  await page.getByRole('link', { name: 'plansift: start page' }).click();
  await app.open(CHAIN);
  await app.search.fill('aws_cloudwatch_log_group.audit');
  await expect(page.getByRole('grid')).toContainText(/To review.*3653 → 365.*Changed outside Terraform.*365 → 3653/);
  await app.rows.last().click();
  await expect(app.pane).toContainText('The plan reverts retention_in_days');
});

test('the table sorts and groups, and the panes resize', async ({ app, page }) => {
  await app.open(fixture('states-aws/before.tfstate'), fixture('states-aws/after.tfstate'));
  await app.search.fill('aws_lb.');
  await app.button('Resource').click();
  await expect(app.rows).toHaveText([/aws_lb\.api/, /aws_lb\.portal/]);
  await app.button('Resource').click();
  await expect(app.rows).toHaveText([/aws_lb\.portal/, /aws_lb\.api/]);
  await page.getByLabel('Group by').selectOption('type');
  await expect(page.getByRole('checkbox', { name: 'Reviewed: all under aws_lb' })).toBeVisible();

  const paneLeft = async () => (await app.pane.boundingBox())?.x ?? 0;
  await page.mouse.move((await paneLeft()) + 1, 500);
  await page.mouse.down();
  await page.mouse.move(700, 500);
  await page.mouse.up();
  await expect.poll(paneLeft).toBeCloseTo(700, -1);
});

test('a review takes no mouse, and survives a reload', async ({ app, page }) => {
  await app.open(MIXED);
  const second = await app.rows.nth(1).locator('.address').innerText();
  await page.keyboard.press('x');
  await expect(app.selectedRow).toContainText(second);
  await page.keyboard.press('j');
  await page.keyboard.press('k');
  await expect(app.pane.and(page.locator('[aria-busy=false]'))).toContainText(second);
  await page.keyboard.press('c');
  await page.keyboard.type('Ask Jo, x marks nothing here');
  await page.keyboard.press('Escape');
  await page.keyboard.press('?');
  await expect(app.dialog).toContainText('Next and previous row');
  await page.keyboard.press('Escape');
  await expect(app.dialog).toBeHidden();
  await page.keyboard.press('/');
  await expect(app.search).toBeFocused();

  await page.waitForFunction(() => sessionStorage.getItem('plansift.report'));
  await page.reload();
  await expect(app.summary).toContainText(/1 of \d+ reviewed/);
  await expect(app.pane.getByLabel('Note')).toHaveValue('Ask Jo, x marks nothing here');
});

test('a note begun before the row has loaded is on that row', async ({ app, page }) => {
  await app.open(MIXED);
  const note = app.pane.getByLabel('Note');
  await note.waitFor();
  // In one task, so that the worker can't answer in between.
  await page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent('keydown', { key: 'j' }));
    await Promise.resolve();
    dispatchEvent(new KeyboardEvent('keydown', { key: 'c' }));
  });
  await expect(app.pane).toHaveAttribute('aria-busy', 'false');
  await page.keyboard.type('x is a letter here');
  await expect(note).toHaveValue('x is a letter here');
  await expect(app.selectedRow.getByLabel('Has a note')).toBeVisible();
});

test("a group shows its members' notes, and x moves past what is ticked", async ({ app, page }) => {
  await app.open(sample('only-noise.txt'));
  await app.button('× 8').click();
  await app.row('disk["log-2"]').click();
  await app.pane.getByLabel('Note').fill('Owned by the SAP team');
  await app.row('× 8').locator('[data-column=action]').click();
  await expect(app.pane).toContainText('disk["log-2"]: Owned by the SAP team');
  await page.keyboard.press('x');
  await page.keyboard.press('x');
  await expect(app.summary).toContainText('9 of 10 reviewed');
});

test('a review can be finished without the drift that is noise', async ({ app, page }) => {
  await app.open(fixture('fmt-write-only-and-actions/plan.json'));
  await app.button('Filter').click();
  await page.getByLabel('Not reviewed').check();
  await page.keyboard.press('Escape');
  await page.getByRole('checkbox', { name: 'Reviewed: all under To review' }).click();
  await expect(app.summary).toContainText('3 of 3 reviewed');
  await expect(app.rows).toHaveText([/Cosmetic|Server default/]);
});

test("a tab's own address tells a colleague to ask for a link", async ({ app, page, colleague }) => {
  await app.open(MIXED);
  await expect((await colleague(page.url())).alert).toContainText('Copy link');
});

test('a second plan shows only what differs, and a masked value differs', async ({ app, page }) => {
  await app.open(MIXED);
  await page.getByRole('checkbox', { name: 'Reviewed: all under To review' }).check();
  await app.drop({
    'second.json': textOf(MIXED).replaceAll('aws_iam_group.auditors', 'aws_iam_group.admins'),
  });
  await expect(app.summary).toContainText('1 new, 1 gone');
  await expect(app.summary).toContainText(/Hidden with them: \d+ rows with a destroy or an alert/);
  await expect(app.row('aws_iam_group.admins')).toContainText('New');
  await expect(app.row('aws_db_instance.main')).toContainText('Differs');
  await expect(app.row('aws_db_instance.main').getByRole('checkbox')).not.toBeChecked();
  await expect(app.row('aws_sns_topic.alerts')).toBeHidden();
  await app.button('Show all').click();
  await expect(app.row('aws_sns_topic.alerts').getByRole('checkbox')).toBeChecked();

  await page.goBack();
  await page.goBack();

  await expect(app.summary).toContainText(/^(?!.*Compared).*reviewed/);
  await app.select('aws_iam_group.auditors');
  await expect(app.pane.getByLabel('Reviewed')).toBeChecked();
});

test('a drafted rule classes its change and says so, in a link and in the next plan too', async ({
  app,
  colleague,
}) => {
  await app.open(MIXED);
  await app.row('aws_db_instance.main').getByRole('checkbox').check();
  await app.select('aws_s3_bucket.ledger');
  await app.button('Make a rule from this').first().click();
  const rules = await app.download(app.button('Save as plansift-rules.yaml'));
  await app.button('Close').click();

  await app.drop({ 'rules.yaml': rules.replace('class:', 'klass:') });
  await expect(app.alert).toContainText(/rules\.yaml.*line \d+/);
  await app.drop({ 'rules.yaml': rules });
  await expect(app.search).toHaveValue('');
  await expect(app.row('aws_db_instance.main').getByRole('checkbox')).toBeChecked();
  await app.select('aws_s3_bucket.ledger');
  await expect(app.pane).toContainText("By your team's rule");
  await expect((await colleague(await app.copyLink())).pane).toContainText("By your team's rule");

  await app.drop({ 'second.json': textOf(MIXED) });
  await app.button('Show all').click();
  await app.select('aws_s3_bucket.ledger');
  await expect(app.pane).toContainText("By your team's rule");
});

test('a bad file dropped on a report loses nothing', async ({ app, page }) => {
  await app.open(MIXED);
  await page.keyboard.press('x');
  await app.drop({ 'notes.txt': 'Remember the milk.' });
  await expect(app.alert).toContainText('notes.txt');
  await expect(app.summary).toContainText(/1 of \d+ reviewed/);
});

test('a large plan draws only the rows on screen', async ({ app }) => {
  await app.paste(largePlan(5000));
  await expect(app.summary).toContainText('0 of 5,000 reviewed');
  expect(await app.rows.count()).toBeLessThan(40);
  await app.select('example[4999]');
  await expect(app.diff).toContainText('setting_4999');
});

test('a known issue has a page of its own, among all the others', async ({ app, page, colleague }) => {
  await app.open(sample('needless-replacement.txt'));
  await app.pane.getByRole('link', { name: /^Known issue: A scratch disk/ }).click();
  await expect((await colleague(page.url())).page.getByRole('article')).toContainText('3.42.0');
  await page.getByRole('link', { name: /^All [\d,]+ known issues/ }).click();
  await app.search.fill('ibm_pi_network pi_user_tags');
  await expect(page.getByRole('article').first()).toContainText('user tags');
  await page.getByRole('link', { name: 'Back to the report' }).click();
  await expect(app.selectedRow).toContainText('transcoder');
});

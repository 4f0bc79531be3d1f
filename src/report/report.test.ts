import { expect, test } from 'vitest';
import { analyzeFixture } from '../testing/fixtures.ts';
import { analyzeTexts, planJson, planText, UNKNOWN } from '../testing/plans.ts';

const snippets = ({ remedies }) => remedies.flatMap(({ snippet }) => snippet?.code ?? []);
const side = (lines, name) =>
  lines.flatMap((line) => (line[name] === null ? [] : '  '.repeat(line.depth) + line[name])).join('\n');

test('the same change is one group, whatever the names in it, and the odd one out stands alone', async () => {
  const service = (name, tag) => ({
    type: 'acme_app',
    name,
    before: { name, image: `repo/${name}:1.4` },
    after: { name, image: `repo/${name}:${tag}` },
  });
  const { rows } = (
    await analyzeTexts(planJson([service('cart', '1.5'), service('auth', '1.6'), service('mail', '1.5')]))
  ).summary;
  expect(rows.map(({ group }) => group)).toEqual([0, 1, 0]);
});

test('data that is destroyed comes first, then alerts and deletes', async () => {
  const { rows } = (await analyzeFixture('aws-iam-chain', 'plan.json')).summary;
  expect(rows.slice(0, 3)).toMatchObject([
    { type: 'aws_dynamodb_table', losesData: true },
    { type: 'aws_ebs_volume' },
    { action: 'delete' },
  ]);
});

test('the headline names noise that is all of a kind', async () => {
  const noise = { type: 'aws_vpc', before: { tags: null }, after: { tags: {} } };
  expect((await analyzeTexts(planJson([noise, noise, noise]))).summary.headline).toEqual({
    tone: 'noise',
    verdict: 'Nothing real changes',
    sentence: 'Terraform lists 3 changes. None is real: all 3 are noise in `tags` (null and empty are the same).',
  });
});

test('an import makes a plan real, though its attributes are noise', async () => {
  const imported = {
    type: 'aws_vpc',
    before: { tags: null },
    after: { tags: {} },
    change: { importing: { id: 'vpc-1' } },
  };
  expect((await analyzeTexts(planJson([imported]))).summary).toMatchObject({
    headline: { tone: 'real' },
    rows: [{ verdict: 'cosmetic', imported: true }],
  });
});

test('drift that the plan reverts is named on both sides', async () => {
  const report = await analyzeFixture('aws-iam-chain', 'plan.json');
  const rows = report.summary.rows.filter(({ address }) => address === 'aws_cloudwatch_log_group.audit');
  expect(rows.map(({ id }) => report.detail(id).notes.at(-1))).toEqual([
    'It reverts a change to `retention_in_days` made outside Terraform.',
    'The plan reverts `retention_in_days`.',
  ]);
});

test('a rename gets its moved block, and a different resource gets none', async () => {
  const report = await analyzeFixture('fmt-rename-without-moved', 'plan.json');
  expect(snippets(report.detail(0))).toEqual([
    'moved {\n  from = kubernetes_config_map_v1.settings\n  to   = kubernetes_config_map_v1.app_settings\n}',
  ]);
  const other = await analyzeTexts(
    planJson([
      { type: 'acme_box', before: { size: 1 }, after: null },
      { type: 'acme_box', before: null, after: { size: 2 } },
    ]),
  );
  expect(snippets(other.detail(0))).toEqual([]);
});

test('an index shift gets moved blocks for every instance that stays', async () => {
  const report = await analyzeFixture('fmt-count-index-shift', 'plan.json');
  const { id } = report.summary.rows.find(({ address }) => address === 'null_resource.user[1]');
  const moves = snippets(report.detail(id))[0].matchAll(/from = \S+\[(\d)\]\n {2}to {3}= \S+\["(\w+)"\]/g);
  expect([...moves].map(([, index]) => index)).toEqual(['0', '2', '3', '4']);
});

test('a -replace command is quoted for the shell', async () => {
  const text = planText('aws_ebs_volume', '~ size = 100 -> 10').replace('.this will', `.this["it's $(x)"] will`);
  expect(snippets((await analyzeTexts(text)).detail(0))).toEqual([
    String.raw`terraform apply -replace='aws_ebs_volume.this["it'\''s $(x)"]'`,
  ]);
});

test('noise gets the value to write, and the narrowest ignore_changes', async () => {
  const check = (matcher) => ({ health_check: [{ matcher }] });
  const report = await analyzeTexts(
    planJson([{ type: 'aws_lb_target_group', before: check('302,200'), after: check('200,302') }]),
  );
  expect(snippets(report.detail(0).changes[0])).toEqual(
    expect.arrayContaining(['matcher = "302,200"', 'lifecycle {\n  ignore_changes = [health_check[0].matcher]\n}']),
  );
});

test("a tracker search holds the type and the attribute, and none of the user's keys or values", async () => {
  const report = await analyzeTexts(
    planJson([{ type: 'aws_xray_group', before: { tags: { Client: 'a' } }, after: { tags: { Client: UNKNOWN } } }]),
  );
  expect(new URL(report.detail(0).changes[0].trackerSearch).searchParams.get('q')).toBe('is:issue aws_xray_group tags');
});

test('a resource is drawn as HCL: blocks, documents and decoded user data', async () => {
  const template = (size, word) => ({
    description: JSON.stringify({ a: [size] }),
    user_data: Buffer.from(`#!/bin/sh\necho ${word}\n`).toString('base64'),
    monitoring: [{ enabled: true }],
    key_name: null,
  });
  const lines = (
    await analyzeTexts(
      planJson([{ type: 'aws_launch_template', before: template(1, 'old'), after: template(2, 'new') }]),
    )
  ).lines(0);
  expect(side(lines, 'after')).toBe(`resource "aws_launch_template" "r0" {
  description = jsonencode({
    a = [
      2,
    ]
  })
  user_data = base64encode(<<-EOT
    #!/bin/sh
    echo new
  EOT)
  monitoring {
    enabled = true
  }
}`);
  expect(lines.filter(({ change }) => change !== undefined).map(({ before, after }) => [before, after])).toEqual([
    ['1,', null],
    [null, '2,'],
    ['echo old', 'echo new'],
  ]);
});

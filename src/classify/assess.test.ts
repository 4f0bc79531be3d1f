import { expect, test } from 'vitest';
import { analyzeTexts, planJson, planText, stateFile, UNKNOWN } from '../testing/plans.ts';

const ranges = { before: ['10.0.0.0/8', '192.0.2.0/24'], after: ['192.0.2.0/24', '10.0.0.0/8'] };

async function replaced(before, after, more = {}) {
  const resource = { type: 'aws_security_group_rule', replace: [['cidr_blocks']], ...more };
  const sides = {
    before: { id: 'a', cidr_blocks: ranges.before, ...before },
    after: { id: UNKNOWN, cidr_blocks: ranges.after, ...after },
  };
  const report = await analyzeTexts(
    planJson([
      { ...resource, ...sides },
      { type: 'acme_box', before: { n: 1 }, after: { n: 2 } },
    ]),
  );
  const { id, verdict, alerts } = report.summary.rows.find(({ action }) => action === 'replace');
  return { verdict, alerts, ...report.detail(id), alertKinds: alerts };
}

test('a replacement forced by noise alone has a noise verdict and an alert', async () => {
  const outcome = await replaced({ self: false }, { self: null });
  expect(outcome).toMatchObject({ verdict: 'cosmetic', alertKinds: ['needless-replacement'] });
  expect(outcome.changes.find(({ path }) => path[0] === 'id').incidental).toBe(true);
});

test.each([
  ['a real change beside it', { description: 'a' }, { description: 'b' }, {}, 'real'],
  ['a setting that is dropped', { description: 'a' }, { description: null }, {}, 'real'],
  ['an argument fed by another change', { description: 'a' }, { description: UNKNOWN }, {}, 'real'],
  ['a second cause with no change in view', {}, {}, { replace: [['cidr_blocks'], ['type']] }, 'replacement'],
  [
    'an unknown value that forces it',
    { type: 'ingress' },
    { type: UNKNOWN },
    { replace: [['cidr_blocks'], ['type']] },
    'replacement',
  ],
  ['no stated cause', {}, {}, { replace: [] }, 'replacement'],
])("a replacement isn't needless with %s", async (_, before, after, more, verdict) => {
  expect(await replaced(before, after, more)).toMatchObject({ verdict, alertKinds: [] });
});

test.each([
  ['beside noise', '~ latest_version = 1 -> (known after apply)\n+ tags = {}', 'cosmetic'],
  ['alone', '~ latest_version = 1 -> (known after apply)', 'real'],
])('bookkeeping %s', async (_, body, verdict) => {
  expect((await analyzeTexts(planText('aws_launch_template', body))).summary.rows[0].verdict).toBe(verdict);
});

test.each([
  ['a new version beside noise', { version_id: '1', tags: null }, { version_id: '2', tags: {} }, 'real'],
  ['a new time beside noise', { last_modified: '1', tags: null }, { last_modified: '2', tags: {} }, 'cosmetic'],
])('between states, %s', async (_, before, after, verdict) => {
  const type = 'version_id' in before ? 'aws_s3_object' : 'aws_lambda_function';
  const states = [before, after].map((attributes, serial) => stateFile(serial, [{ type, attributes }]));
  expect((await analyzeTexts(...states)).summary.rows[0].verdict).toBe(verdict);
});

test('a resource that became tainted is listed', async () => {
  const [before, after] = [1, 2].map((serial) => stateFile(serial, [{ type: 'acme_box', attributes: { id: 'a' } }]));
  const { rows } = (await analyzeTexts(before, after.replace('"attributes"', '"status":"tainted","attributes"')))
    .summary;
  expect(rows).toMatchObject([{ verdict: 'replacement', gist: 'Tainted' }]);
});

const block = (sign, value) => `${sign} setting {\n  ${sign} name = "a"\n  ${sign} value = "${value}"\n  }\n`;

test.each([
  ['no visible change', '  id = "a"', 'real'],
  ['blocks printed again', block('-', 'x') + block('+', 'x'), 'cosmetic'],
  ['blocks that a CI system masked', block('-', '***') + block('+', '***'), 'real'],
])('an update with %s', async (_, body, verdict) => {
  expect((await analyzeTexts(planText('aws_elastic_beanstalk_environment', body))).summary.rows[0].verdict).toBe(
    verdict,
  );
});

test.each([
  ['sensitive marks', { before_sensitive: { password: true }, after_sensitive: { password: true } }, 'cosmetic'],
  ['nothing to explain it', {}, 'real'],
])('an update of equal values with %s', async (_, change, verdict) => {
  const values = { password: 'the same' };
  const { rows } = (await analyzeTexts(planJson([{ type: 'aws_db_instance', before: values, after: values, change }])))
    .summary;
  expect(rows[0].verdict).toBe(verdict);
});

test('rules compose: a reformatted, reordered policy with one new action is one real change', async () => {
  const read = { Effect: 'Allow', Action: ['s3:GetObject', 's3:ListBucket'], Resource: ['*'] };
  const deny = { Effect: 'Deny', Action: 'iam:*', Resource: '*' };
  const wider = { Resource: '*', Action: ['s3:listbucket', 's3:PutObject', 's3:GetObject'], Effect: 'Allow' };
  const [before, after] = [
    JSON.stringify({ Statement: [read, deny] }),
    JSON.stringify({ Statement: [deny, wider] }, null, 4),
  ];
  const report = await analyzeTexts(
    planJson([{ type: 'aws_iam_policy', before: { policy: before }, after: { policy: after } }]),
  );
  expect(
    report
      .detail(0)
      .changes.filter((change) => change.class === 'real')
      .map(({ gist }) => gist),
  ).toEqual(['adds s3:PutObject']);
});

test('a likely but unproven case stays real, with a hint', async () => {
  const report = await analyzeTexts(
    planJson([{ type: 'acme_box', before: { zones: ['a', 'b'] }, after: { zones: ['b', 'a'] } }]),
  );
  expect(report.detail(0).changes[0]).toMatchObject({ class: 'real', hint: expect.stringContaining('another order') });
});

test('what the plan says outranks a fact, which raises no alert', async () => {
  const { rows } = (
    await analyzeTexts(planJson([{ type: 'aws_instance', before: { key_name: 'a' }, after: { key_name: 'b' } }]))
  ).summary;
  expect(rows).toMatchObject([{ verdict: 'real', alerts: [] }]);
});

test.each([
  ['beside a real change', 'app:2', ['image']],
  ['alone', 'app:1', ['essential']],
])('what forces replacement in a document, with noise %s', async (_, image, blamed) => {
  const sides = [{ image: 'app:1', essential: true }, { image }].map((container) => ({
    container_definitions: JSON.stringify([{ name: 'app', ...container }]),
  }));
  const report = await analyzeTexts(
    planJson([
      { type: 'aws_ecs_task_definition', before: sides[0], after: sides[1], replace: [['container_definitions']] },
    ]),
  );
  const forcing = report.detail(0).changes.filter(({ forcesReplacement }) => forcesReplacement);
  expect(forcing.map(({ path }) => path.at(-1))).toEqual(blamed);
});

test.each([
  ['latest_restorable_time', 'cosmetic'],
  ['backup_window', 'real'],
])('beside noise between two states, a moved %s is %s', async (name, verdict) => {
  const states = [
    { tags: null, [name]: '03:00' },
    { tags: {}, [name]: '04:00' },
  ].map((attributes, serial) => stateFile(serial, [{ type: 'aws_db_instance', attributes }]));
  expect((await analyzeTexts(...states)).summary.rows[0].verdict).toBe(verdict);
});

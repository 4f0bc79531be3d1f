import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { everythingIn } from '../testing/fixtures.ts';
import { analyzeTexts, planJson, planText, stateFile } from '../testing/plans.ts';

const base64 = (text) => Buffer.from(text).toString('base64');
const changed = (type, after) => ({ type, before: {}, after });

const SOURCES = {
  'a mark': (secret) => [[{ ...changed('acme_box', { note: secret }), change: { after_sensitive: { note: true } } }]],
  'a mark on the other side': (secret) => [
    [
      {
        type: 'acme_box',
        before: { note: 'x' },
        after: { note: secret },
        change: { before_sensitive: { note: true } },
      },
    ],
  ],
  'a provider fact': (secret) => [[changed('random_password', { result: secret })]],
  'its name': (secret) => [[changed('acme_box', { settings: { dbPassword: secret } })]],
  'its label': (secret) => [[changed('acme_box', { env: JSON.stringify([{ name: 'API_TOKEN', value: secret }]) })]],
  'a field of a JSON secret': (secret) => [
    [changed('aws_secretsmanager_secret_version', { secret_string: JSON.stringify({ stripe: secret }) })],
  ],
  'a Kubernetes Secret': (secret) => [
    [changed('kubernetes_manifest', { manifest: { kind: 'Secret', data: { x: base64(secret) } } })],
  ],
  'a variable': (secret) => [
    [],
    { variables: { v: { value: secret } }, configuration: { root_module: { variables: { v: { sensitive: true } } } } },
  ],
  'a data source': (secret) => {
    const resource = {
      address: 'data.aws_ssm_parameter.p',
      mode: 'data',
      type: 'aws_ssm_parameter',
      name: 'p',
      values: { value: secret },
    };
    return [[], { prior_state: { values: { root_module: { resources: [resource] } } } }];
  },
};

const COPIES = [
  (secret) => secret,
  (secret) => `prefix-${secret}-suffix`,
  (secret) => JSON.stringify({ nested: JSON.stringify({ x: secret }) }),
  (secret) => `https://example.com/?q=${encodeURIComponent(secret)}`,
  (secret) => base64(`#!/bin/sh\nlogin ${secret}\n`),
  (secret) => `line one\nrun ${base64(secret)}\nline three\n`,
  (secret) => gzipSync(`login ${secret}`).toString('base64'),
  (secret) => ({ [secret]: ['key'] }),
  (secret) => `run '${JSON.stringify({ x: secret }).replaceAll('&', '\\u0026')}'`,
  (secret) => `https://example.com/x/${base64(`u:${secret}`).replaceAll('=', '')}`,
  (secret) => `powershell -enc ${Buffer.from(`login ${secret}`, 'utf16le').toString('base64')}`,
  (secret) => base64(`${'#'.repeat(50)} ${secret} ${'#'.repeat(50)}`).replaceAll(/.{76}/g, '$&\n'),
  (secret) => [{ deep: [secret] }],
];

test.each(Object.entries(SOURCES))('a secret known by %s is masked in every copy', async (_, source) => {
  const secrets = fc.stringMatching(/^Zq7[A-Za-z0-9]{10}[+/"&=]?9x$/);
  await fc.assert(
    fc.property(secrets, fc.constantFrom(...COPIES), fc.constantFrom(null, 'old'), async (secret, copy, old) => {
      const [resources, rest] = source(secret);
      const holder = { type: 'acme_copy', before: old && { text: old }, after: { text: copy(secret) } };
      const report = await analyzeTexts(planJson([...resources, holder], rest));
      const everything =
        everythingIn(report) + report.summary.rows.map(({ id }) => report.bugCase(id) + report.draftRule(id, 0)).join();
      const decoded = everything.replaceAll(
        /[A-Za-z0-9+/]{16,}/g,
        (run) => `${run} ${Buffer.from(run, 'base64').toString().replaceAll('\0', '')}`,
      );
      expect(decoded).not.toMatch(/Zq7|H4sI/);
    }),
    { seed: 5, numRuns: 40 },
  );
});

test.each([
  [
    'a private key',
    `before\n-----BEGIN ${'RSA PRIVATE'} KEY-----\nhunter2hunter2\n-----END RSA PRIVATE KEY-----\nafter\n`,
  ],
  ['a token', `curl -u x gh${'p'}_hunter2hunter2hunter2hunter2`],
  ['a URL', 'postgres://app:hunter2@db.example.com/app'],
  ['a script', '#!/bin/sh\nexport DB_PASSWORD="hunter2 two"\n'],
  ['a connection string', 'Server=db;User Id=app;Password=hunter2;'],
  ['YAML', 'auth:\n  adminPassword: correct hunter2 horse\n'],
  ['a labelled value in YAML', 'env:\n  - name: DB_PASSWORD\n    value: hunter2\n'],
  ['a block in YAML', 'password: |\n  hunter2\nuser: app\n'],
  ['a Secret in YAML', 'kind: Secret\nstringData:\n  db: hunter2\n'],
  ['punctuation', "PASSWORD='{hunter2'\nTOKEN=ab&hunter2\n"],
  ['XML', '<password>hunter2</password>'],
])('a secret is masked by its shape: %s', async (_, text) => {
  const report = await analyzeTexts(planJson([{ type: 'acme_box', before: null, after: { text } }]));
  expect(everythingIn(report)).not.toContain('hunter2');
  expect(everythingIn(report)).toContain('(sensitive)');
});

test('what only looks like a secret stays readable', async () => {
  const after = {
    password_length: 24,
    kms_key_id: 'key-1234',
    enabled: 'true',
    count: '1',
    name: 'portal-db',
    secret: 'arn:aws:secretsmanager:eu-west-1:111122223333:secret:db',
    script: 'TOKEN=$(fetch)',
  };
  const marked = { ...changed('acme_vault', { a: 'true', b: '1', c: 'portal' }), change: { after_sensitive: true } };
  const report = await analyzeTexts(planJson([{ type: 'acme_box', before: null, after }, marked]));
  const row = report.summary.rows.find(({ type }) => type === 'acme_box');
  expect(JSON.stringify(report.lines(row.id))).not.toContain('(sensitive)');
});

test("a secret's harmless neighbours aren't masked elsewhere", async () => {
  const rule = (range, description) => ({
    ingress: [{ cidr_blocks: [range], description }],
    tags: { Env: 'production' },
  });
  const marked = {
    ...changed('aws_security_group', rule('10.0.0.0/16', 'Zq7secret9x')),
    change: { after_sensitive: { ingress: true, tags: true } },
  };
  const parameter = changed('aws_ssm_parameter', { value: 'vpc-0123456789abcdef0' });
  const other = { ...rule('10.0.0.0/16', ''), vpc_id: 'vpc-0123456789abcdef0', authorization: 'NONE' };
  const report = await analyzeTexts(planJson([marked, parameter, { type: 'acme_box', before: null, after: other }]));
  const row = report.summary.rows.find(({ type }) => type === 'acme_box');
  expect(JSON.stringify(report.lines(row.id))).not.toContain('(sensitive)');
});

test.each([(secret) => secret, (secret) => `login ${secret} now`, (secret) => [secret]])(
  'what a copy of a rotated secret replaces is masked too',
  async (copy) => {
    const [, variable] = SOURCES['a variable']('Zq7new-value9x');
    const holder = {
      type: 'acme_box',
      before: { text: copy('Zq7old-value9x') },
      after: { text: copy('Zq7new-value9x') },
    };
    expect(everythingIn(await analyzeTexts(planJson([holder], variable)))).not.toContain('Zq7');
  },
);

test('a text plan is masked where the provider mirrors a secret', async () => {
  const body =
    '~ tags = {\n  ~ "Pin" = (sensitive value)\n  }\n~ tags_all = {\n  ~ "Pin" = "ab" -> "cd"\n  ~ "Team" = "red" -> "blue"\n  }';
  const everything = everythingIn(await analyzeTexts(planText('aws_vpc', body)));
  expect(everything).not.toMatch(/"(ab|cd)\\"/);
  expect(everything).toContain('blue');
});

test("lines that weren't understood are masked too", async () => {
  const { notices } = (
    await analyzeTexts(planText('acme_box', '~ size = 1 -> 2\n?? db_password = "hunter2" -> "hunter3"'))
  ).summary;
  expect(notices.flatMap(({ lines }) => lines ?? []).join()).toMatch(
    /db_password = "\(sensitive\)" -> "\(sensitive\)"/,
  );
});

test("a `value` on a line that wasn't understood is masked, since its name may be out of sight", async () => {
  const { notices } = (
    await analyzeTexts(planText('acme_box', 'name = "DB_PASSWORD"\n~ value = "hunter2" ?? "hunter3"'))
  ).summary;
  expect(notices.flatMap(({ lines }) => lines ?? []).join()).toMatch(/value = \(sensitive\)$/);
});

test('a secret is one classed change with no path inside it, and can be revealed', async () => {
  const states = ['{"user":"a","inner":"one"}', '{"user":"b","inner":"two"}'].map((value, serial) =>
    stateFile(serial, [{ type: 'aws_ssm_parameter', attributes: { value } }]),
  );
  const report = await analyzeTexts(...states);
  expect(report.detail(0).changes).toMatchObject([{ path: ['value'], class: 'real', masked: true }]);
  expect(everythingIn(report)).not.toContain('inner');
  expect(report.reveal(0, 0)).toContainEqual(
    expect.objectContaining({ before: 'inner = "one"', after: 'inner = "two"', change: 0 }),
  );
});

test('a line whose only change is a secret is still marked', async () => {
  const script = (password) => ({ text: `start\nPASSWORD=${password}\nend\n` });
  const report = await analyzeTexts(
    planJson([{ type: 'acme_box', before: script('first-one'), after: script('second-one') }]),
  );
  expect(report.lines(0).filter(({ change }) => change === 0)).toMatchObject([
    { before: 'PASSWORD=(sensitive)', after: 'PASSWORD=(sensitive)' },
  ]);
});

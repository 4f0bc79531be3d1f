import { describe, expect, test } from 'vitest';
import { ExactNumber, Sensitive, UNKNOWN } from '../../model/value.ts';
import { fixture, read } from '../../testing/inputs.ts';

const entry = (change, more) => ({ address: 'aws_x.a', mode: 'managed', type: 'aws_x', name: 'a', change, ...more });
const plan = (sections) => read({ format_version: '1.2', planned_values: {}, ...sections });
const one = async (change, more) =>
  (await plan({ resource_changes: [entry({ actions: ['update'], ...change }, more)] })).resources[0];

describe('marks', () => {
  test('unknown values take the place of absent keys and null slots', async () => {
    const { after } = await one({
      after: { list: ['a', null], kept: {} },
      after_unknown: { id: true, list: [false, true], kept: {}, empty: [] },
    });
    expect(after).toStrictEqual({ id: UNKNOWN, list: ['a', UNKNOWN], kept: {} });
  });

  test('a secret is wrapped on the side that marks it', async () => {
    const value = { block: [{ key: 's', name: 'n' }] };
    const marks = { block: [{ key: true }], later: true };
    const change = await one({ before: value, after: value, after_unknown: { later: true }, after_sensitive: marks });
    expect(change.before).toStrictEqual(value);
    expect(change.after).toStrictEqual({
      block: [{ key: new Sensitive('s'), name: 'n' }],
      later: new Sensitive(UNKNOWN),
    });
  });

  test("a mark that doesn't fit its value covers all of it", async () => {
    const { before } = await one({ before: { text: 's' }, before_sensitive: { text: { inner: true } } });
    expect(before).toStrictEqual({ text: new Sensitive('s') });
  });

  test('an unchanged resource has one value, with the marks of both sides', async () => {
    const value = { a: 'x', b: 'y' };
    const marks = { before_sensitive: { a: true }, after_sensitive: { b: true } };
    const { before, after } = await one({ actions: ['no-op'], before: value, after: value, ...marks });
    expect(before).toBe(after);
    expect(after).toStrictEqual({ a: new Sensitive('x'), b: new Sensitive('y') });
  });
});

test('long numbers stay exact', async () => {
  const { resources } = await read(
    '{"resource_changes":[{"change":{"actions":["create"],"after":{"n":9007199254740993}}}]}',
  );
  expect(resources[0].after).toStrictEqual({ n: new ExactNumber('9007199254740993') });
});

test.each([
  [['delete', 'create'], 'replace', undefined],
  [['create', 'delete'], 'replace', 'destroyed-after'],
  [['create', 'forget'], 'replace', 'kept'],
  [['forget', 'create'], 'replace', 'kept'],
  [['teleport'], 'unknown', undefined],
])('%j is %s', async (actions, action, oldObject) => {
  const change = await one({ actions });
  expect([change.action, change.oldObject]).toEqual([action, oldObject]);
});

test('a replace path through a set element ends at the set', async () => {
  const { replacePaths } = await one({
    replace_paths: [
      ['disk', 0, 'size'],
      ['rule', { port: 80 }, 'port'],
    ],
  });
  expect(replacePaths).toEqual([['disk', 0, 'size'], ['rule']]);
});

test.each([
  ['registry.terraform.io/hashicorp/google-beta', 'google'],
  ['terraform.io/builtin/terraform', 'terraform'],
  ['azurerm.west', 'azurerm'],
  ['module.net.provider.oci.home', 'oci'],
  [undefined, 'aws'],
])('the provider %s is %s', async (name, provider) => {
  expect((await one({}, { provider_name: name })).provider).toBe(provider);
});

test.each([
  ['errored', { errored: true }, /error/],
  ['targeted', { complete: false }, /-target/],
  ['with an unknown action', { resource_changes: [entry({ actions: ['teleport'] })] }, /doesn't know/],
  ['with a senseless entry', { resource_changes: [7] }, /doesn't know/],
])('a plan that is %s is incomplete', async (_, sections, message) => {
  expect((await plan(sections)).notices).toMatchObject([
    { level: 'incomplete', message: expect.stringMatching(message) },
  ]);
});

test('deferred changes are listed', async () => {
  const { resources, notices } = await plan({
    deferred_changes: [{ resource_change: entry({ actions: ['create'], after: {} }) }],
  });
  expect(resources).toMatchObject([{ address: 'aws_x.a', action: 'create', deferred: true }]);
  expect(notices).toMatchObject([{ level: 'incomplete' }]);
});

test('failed checks and invoked actions are listed', async () => {
  const { notices } = await read(fixture('fmt-deferred-reads-and-checks/plan.json'));
  expect(notices).toMatchObject([{ level: 'warning', lines: ['check.redundant: Fewer than two replicas.'] }]);
  const { resources } = await read(fixture('fmt-write-only-and-actions/plan.json'));
  expect(resources.at(-1)).toMatchObject({
    address: 'action.local_command.notify',
    action: 'invoke',
    after: { command: 'echo' },
  });
});

test("0.12's outputs are told from the prior state, and take their marks from the configuration", async () => {
  const created = (after) => ({ actions: ['create'], before: null, after });
  const { outputs } = await plan({
    terraform_version: '0.12.31',
    output_changes: { same: created(1), edited: created(2), secret: created('s') },
    prior_state: { values: { outputs: { same: { value: 1 }, edited: { value: 1 } } } },
    configuration: { root_module: { outputs: { secret: { sensitive: true } } } },
  });
  expect(outputs.map(({ name, action, before, after }) => [name, action, before, after])).toStrictEqual([
    ['edited', 'update', 1, 2],
    ['secret', 'create', undefined, new Sensitive('s')],
  ]);
});

describe('surroundings', () => {
  const stored = (mode, secret) => ({
    mode,
    type: 'aws_x',
    name: 'a',
    values: { secret },
    sensitive_values: { secret: true },
  });
  const resources = [stored('managed', 'of a resource'), stored('data', 'of a data source')];
  const prior_state = { values: { root_module: { child_modules: [{ address: 'module.m', resources }] } } };
  const secrets = ({ surroundings }) => surroundings.flatMap(({ value }) => value.secret?.value ?? []);

  test('have the data sources, and the resources only where the plan leaves some out', async () => {
    const resource_changes = [entry({ actions: ['no-op'], before: {}, after: {} })];
    expect(secrets(await plan({ prior_state, resource_changes }))).toEqual(['of a data source']);
    expect(secrets(await plan({ prior_state }))).toEqual(['of a resource', 'of a data source']);
  });

  test('have the constants of providers and of module outputs', async () => {
    const provider_config = {
      aws: { name: 'aws', expressions: { assume_role: [{ external_id: { constant_value: 'e' } }] } },
    };
    const module = { outputs: { secret: { sensitive: true, expression: { constant_value: 'o' } } } };
    const changeSet = await plan({
      configuration: { provider_config, root_module: { module_calls: { m: { module } } } },
    });
    expect(changeSet.surroundings).toContainEqual({ provider: 'aws', value: { assume_role: [{ external_id: 'e' }] } });
    expect(secrets(changeSet)).toEqual(['o']);
  });
});

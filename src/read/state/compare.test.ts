import { describe, expect, test } from 'vitest';
import { Sensitive } from '../../model/value.ts';
import { asFiles, fixture, read } from '../../testing/inputs.ts';
import { readInputs } from '../read.ts';

const resource = (name, attributes, more) => ({
  mode: 'managed',
  type: 'aws_x',
  name,
  instances: [{ attributes, ...more }],
});
const state = (resources, more) => ({ version: 4, serial: 1, lineage: 'one', resources, ...more });
const oldState = (attributes, outputs) => ({
  version: 3,
  serial: 1,
  modules: [{ path: ['root'], outputs, resources: { 'aws_x.a': { primary: { id: 'i', attributes } } } }],
});
const summary = ({ resources }) =>
  resources.map(({ action, address, movedFrom, deposed }) => [action, address, movedFrom ?? deposed].join(' ').trim());

describe('order', () => {
  const [early, late] = [state([]), state([resource('a', {})], { serial: 2 })];
  const unordered = async (...states) => (await readInputs(asFiles(states), { ordered: false })).changeSet;

  test('goes by serial where the user gave none', async () => {
    const changeSet = await unordered(late, early);
    expect(changeSet.source.states).toEqual({
      before: { name: 'input-2', serial: 1 },
      after: { name: 'input-1', serial: 2 },
      orderedBy: 'serial',
    });
    expect([summary(changeSet), changeSet.notices]).toEqual([['create aws_x.a'], []]);
  });

  test("is the user's otherwise, with a warning where the serials disagree", async () => {
    const changeSet = await read(late, early);
    expect(summary(changeSet)).toEqual(['delete aws_x.a']);
    expect(changeSet.notices[0].message).toContain('wrong way round');
  });

  test('is doubted where nothing tells it, or the lineages differ', async () => {
    expect((await unordered(early, early)).notices[0].message).toContain('order given');
    expect((await unordered(early, { ...late, lineage: 'two' })).notices[0].message).toContain('lineages');
  });
});

describe('moves', () => {
  const withIds = (ids) => state(Object.entries(ids).map(([name, id]) => resource(name, { id })));

  test.each([
    ['a unique id at a new address', { a: 'i-1' }, { b: 'i-1' }, ['no-op aws_x.b aws_x.a']],
    ['another id', { a: 'i-1' }, { b: 'i-2' }, ['create aws_x.b', 'delete aws_x.a']],
    ['a placeholder id', { a: 'none' }, { b: 'none' }, ['create aws_x.b', 'delete aws_x.a']],
    ['a shared id', { a: 'x', c: 'x' }, { b: 'x', c: 'x' }, ['create aws_x.b', 'no-op aws_x.c', 'delete aws_x.a']],
    ['an old address still in use', { a: 'i-1' }, { a: 'i-2', b: 'i-1' }, ['update aws_x.a', 'create aws_x.b']],
  ])('%s', async (_, before, after, expected) => {
    expect(summary(await read(withIds(before), withIds(after)))).toEqual(expected);
  });
});

test('a deposed object is kept apart from its successor', async () => {
  const current = resource('a', { id: 'new' });
  const both = { ...current, instances: [...current.instances, { deposed: 'ab12', attributes: { id: 'old' } }] };
  expect(summary(await read(state([both]), state([current])))).toEqual(['no-op aws_x.a', 'delete aws_x.a ab12']);
});

test('dynamic values are unwrapped and marked, and look-alike blocks are not', async () => {
  const parameter = [{ type: 'string', value: 'v' }];
  const attributes = { input: { value: { keys: ['k'] }, type: ['object', {}] }, parameter, rule: [{ port: 1 }] };
  const name = (value) => ({ type: 'get_attr', value });
  const index = (value) => ({ type: 'index', value: { value, type: 'dynamic' } });
  const sensitive_attributes = [
    [name('input'), name('keys'), index(0)],
    [name('rule'), index({ port: 1 }), name('port')],
  ];
  const { resources } = await read(state([]), state([resource('a', attributes, { sensitive_attributes })]));
  expect(resources[0].after).toStrictEqual({
    input: { keys: [new Sensitive('k')] },
    parameter,
    rule: new Sensitive([{ port: 1 }]),
  });
});

test('outputs are compared, and the unchanged ones kept for their secrets', async () => {
  const secret = { value: 's', sensitive: true };
  const before = state([], { outputs: { secret, gone: { value: 1 }, edited: { value: 1 } } });
  const { outputs, surroundings } = await read(
    before,
    state([], { outputs: { secret, edited: { value: 2 }, added: { value: 3 } } }),
  );
  expect(outputs.map(({ name, action }) => `${action} ${name}`)).toEqual([
    'delete gone',
    'update edited',
    'create added',
  ]);
  expect(surroundings).toStrictEqual([{ value: { secret: new Sensitive('s') } }]);
});

test('a state equals its own `show -json`', async () => {
  const { resources, outputs } = await read(
    fixture('fmt-show-json-state/after.json'),
    fixture('fmt-show-json-state/after.tfstate'),
  );
  expect([new Set(resources.map(({ action }) => action)), outputs]).toEqual([new Set(['no-op']), []]);
});

describe('version 3 against version 4', () => {
  const flat = {
    size: '2',
    public: 'false',
    password: 'p',
    'tags.%': '1',
    'tags.a.b': '1',
    'labels.%': '0',
    'rule.#': '2',
    'rule.111.port': '443',
    'rule.111.cidrs.#': '1',
    'rule.111.cidrs.0': '::/0',
    'rule.999.port': '80',
  };
  const rule = [
    { port: 80, cidrs: [] },
    { port: 443, cidrs: ['::/0'] },
  ];
  const typed = {
    id: 'i',
    size: 2,
    public: false,
    password: 'p',
    tags: { 'a.b': '1' },
    labels: null,
    timeouts: null,
    rule,
  };
  const upgraded = (edits) => {
    const marks = [[{ type: 'get_attr', value: 'password' }]];
    return state([resource('a', { ...typed, ...edits }, { index_key: 0, sensitive_attributes: marks })], {
      outputs: { n: { value: 2 } },
    });
  };
  const old = oldState(flat, { n: { value: '2' } });

  test('shows no change for types, nulls, marks, set order or a lone index', async () => {
    const [forward, backward] = [await read(old, upgraded()), await read(upgraded(), old)];
    expect([summary(forward), summary(backward)]).toEqual([['no-op aws_x.a[0]'], ['no-op aws_x.a']]);
    expect(forward.outputs).toEqual([]);
  });

  test.each([
    { size: 3 },
    { public: true },
    { password: 'q' },
    { tags: {} },
    { labels: { a: 'b' } },
    { rule: [rule[0]] },
    { rule: [{ port: 81, cidrs: [] }, rule[1]] },
  ])('shows the edit %j and nothing else', async (edit) => {
    const [{ action, before }] = (await read(old, upgraded(edit))).resources;
    expect(action).toBe('update');
    expect(before).toMatchObject({ size: 2, public: false, tags: { 'a.b': '1' }, rule });
  });

  test('keeps the order of a list', async () => {
    const list = oldState({ 'order.#': '2', 'order.0': 'a', 'order.1': 'b' });
    const [{ before }] = (await read(list, state([resource('a', { id: 'i', order: ['b', 'a'] })]))).resources;
    expect(before.order).toEqual(['a', 'b']);
  });
});

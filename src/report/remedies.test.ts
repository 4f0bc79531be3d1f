import { expect, test } from 'vitest';
import { analyzeTexts, planJson } from '../testing/plans.ts';

const snippets = ({ remedies }) => remedies.flatMap(({ snippet }) => snippet?.code ?? []);

async function snippetsOf(type, before, after) {
  const report = await analyzeTexts(planJson([{ type, before, after }]));
  return report.detail(0).changes.flatMap(snippets);
}

test('a value to write is escaped for HCL', async () => {
  const [before, after] = ['A', 'a'].map((end) => ({ parameter_group_name: 'c:\\new "${x}" ' + end }));
  expect(await snippetsOf('aws_db_instance', before, after)).toContain(
    'parameter_group_name = "c:\\\\new \\"$${x}\\" A"',
  );
});

test('ignore_changes is not offered where it would also drop a real change', async () => {
  const task = (container) => ({ container_definitions: JSON.stringify([{ name: 'web', ...container }]) });
  const before = task({ image: 'web:1', cpu: 0 });
  expect(await snippetsOf('aws_ecs_task_definition', before, task({ image: 'web:1' }))).toContainEqual(
    expect.stringContaining('ignore_changes'),
  );
  expect(await snippetsOf('aws_ecs_task_definition', before, task({ image: 'web:2' }))).not.toContainEqual(
    expect.stringContaining('ignore_changes'),
  );
});

test.each([
  ['eu_portal', true],
  ['Zq8vLm2pXw7RtK4n', false],
])('ignore_changes names the key %s unless it is a secret', async (key, isOffered) => {
  const side = (weight) => ({ password: 'Zq8vLm2pXw7RtK4n', routes: { [key]: { weight } } });
  const rule = {
    id: 'ours',
    title: 'Ours',
    types: ['acme_box'],
    match: [{ path: 'routes.*.weight' }],
    class: 'server-default',
    explanation: 'Our balancer sets it.',
  };
  const rules = `plansift-rules: 1\nrules: [${JSON.stringify(rule)}]`;
  const report = await analyzeTexts(planJson([{ type: 'acme_box', before: side(1), after: side(2) }]), rules);
  const detail = JSON.stringify(report.detail(0));
  expect(detail).not.toContain('Zq8vLm2pXw7RtK4n');
  expect(detail.includes('ignore_changes')).toBe(isOffered);
});

test('an index shift gets an unfinished block for each instance that the plan leaves out', async () => {
  const changes = [
    { index: 1, actions: ['update'], before: { name: 'bob' }, after: { name: 'cy' } },
    { index: 2, actions: ['delete'], before: { name: 'cy' }, after: null },
  ].map(({ index, ...change }) => ({
    address: `acme_user.u[${index}]`,
    mode: 'managed',
    type: 'acme_user',
    name: 'u',
    index,
    change,
  }));
  const report = await analyzeTexts(JSON.stringify({ format_version: '1.2', resource_changes: changes }));
  expect(snippets(report.detail(0))[0].match(/acme_user\S+/g)).toEqual([
    'acme_user.u[0]',
    'acme_user.u[ITS_KEY]',
    'acme_user.u[2]',
    'acme_user.u["cy"]',
  ]);
});

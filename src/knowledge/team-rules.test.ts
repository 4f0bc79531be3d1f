import { expect, test } from 'vitest';
import { analyzeTexts, planJson, planText } from '../testing/plans.ts';
import { readTeamRules } from './team-rules.ts';

const rules = (type, path) => `plansift-rules: 1
rules:
  - id: ours
    title: Our scaler sets this
    types: [${type}]
    match:
      - path: ${path}
    class: server-default
    explanation: The scaler puts it back.
`;

test("a team's rule classes a change, and says so", async () => {
  const report = await analyzeTexts(planText('acme_pool', '~ size = 4 -> 2'), rules('acme_*', 'size'));
  expect(report.detail(0).changes).toMatchObject([{ class: 'server-default', basis: { kind: 'team', id: 'ours' } }]);
});

test.each([
  ['a replacement', planText('acme_pool', '~ size = 4 -> 2 # forces replacement'), 'replacement'],
  ['an alert', planText('aws_ebs_volume', '~ size = 100 -> 10'), 'replacement'],
  ['a delete', planJson([{ type: 'acme_pool', before: { size: 4 }, after: null }]), 'real'],
  ['an update with nothing in view', planText('acme_pool', '  id = "a"'), 'real'],
])("a team's rule can't fold %s", async (_, plan, verdict) => {
  expect((await analyzeTexts(plan, rules("'*'", "'**'"))).summary.rows[0].verdict).toBe(verdict);
});

test('a drafted rule matches its change and no other value', async () => {
  const plan = (size) => planText('acme_pool', `~ labels = {\n  ~ "example.com/size" = "4" -> "${size}"\n  }`);
  const draft = (await analyzeTexts(plan(2))).draftRule(0, 0);
  expect((await analyzeTexts(plan(2), draft)).summary.rows[0].verdict).toBe('server-default');
  expect((await analyzeTexts(plan(3), draft)).summary.rows[0].verdict).toBe('real');
});

test.each([
  ['class: server-default', 'class: harmless', /^team\.yaml, line 8: in `class`/],
  ['title:', 'titel:', /line 3: `title` is missing/],
  ['- path: size', '- path: size\n        befor: 1', /line 8: there is no field `befor`/],
  ['- path: size', "- path: size\n        before: { matches: '(' }", /line 8: .*regular expression/],
  ['- path: size', '- change: added', /line 3: .*needs a path/],
  ['[acme]', '[acme', /line \d: /],
  ['plansift-rules: 1', 'plansift-rules: 2', /line 1: .*later plansift/],
])('a mistake gets its line and cause: %s → %s', (right, wrong, message) => {
  expect(() => readTeamRules('team.yaml', rules('acme', 'size').replace(right, wrong))).toThrow(message);
});

test('a draft that could not quote its values classes nothing as noise', async () => {
  const plan = planText('acme_pool', '~ password = (sensitive value)');
  const draft = (await analyzeTexts(plan)).draftRule(0, 0);
  expect(draft).toContain('Narrow the match');
  expect((await analyzeTexts(plan, draft)).summary.rows[0].verdict).toBe('real');
});

test.each([
  [rules('*_pool', 'size'), 5],
  [rules('acme_pool', '**.size'), 7],
])('a pattern that YAML takes for an alias is a mistake with a line', (text, line) => {
  expect(() => readTeamRules('rules.yaml', text)).toThrow(new RegExp(`line ${line}: .*quotes`));
});

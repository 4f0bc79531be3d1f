import { expect, test } from 'vitest';
import { read } from '../../testing/inputs.ts';
import { planJson } from '../../testing/plans.ts';
import { readPlanText } from './plan-text.ts';

const PLAN = `Terraform will perform the following actions:

\x1b[1m  # a_b.c\x1b[0m will be updated in-place
  ~ resource "a_b" "c" {
      ~ first  = "a" -> "b"
      ~ second = 1 -> 2
      ~ third  = 1 -> 2
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`;

const record = (unit, text) =>
  `{"time":"2026-03-14T16:06:08Z", "level":"stdout", "working-dir":"${unit}", "tf-path":"tofu", "msg":${JSON.stringify(text)}}`;
const levelsOf = ({ notices }) => notices.map(({ level }) => level);

test('a JSON log is put together by unit, wherever its pieces end', () => {
  const pieces = PLAN.match(/[^]{1,50}/g);
  const log = pieces.flatMap((piece) => [record('app', piece), record('net', piece)]).join('\n');
  const [change] = readPlanText(PLAN).resources;
  expect(readPlanText(log)).toMatchObject({
    resources: [
      { ...change, unit: 'app' },
      { ...change, unit: 'net' },
    ],
    notices: [],
  });
});

test('a log of nothing but JSON records is read as text', async () => {
  expect((await read(record('app', PLAN))).resources).toMatchObject([{ address: 'a_b.c', unit: 'app' }]);
});

test('a damaged record of a JSON log is neither dropped nor shown, wherever it is', () => {
  const records = `${PLAN}\nChanges to Outputs:\n  + size = 2\n`.split(/(?<=\n)/).map((line) => record('app', line));
  for (const [at, line] of records.entries()) {
    const plan = readPlanText(records.with(at, line.slice(0, -2)).join('\n'));
    expect(levelsOf(plan)).toContain('incomplete');
    expect(JSON.stringify(plan)).not.toContain('tf-path');
  }
});

test.each([
  ['a failed unit', '❯❯ Run Summary  2 units  95ms\n   Succeeded    1\n   Failed       1', ['incomplete']],
  ['a unit that never ran', '❯❯ Run Summary  2 units  95ms\n   Succeeded    1\n   Early Exits  1', ['incomplete']],
  ['its own error', '16:06:09.000 ERROR  Run failed: error occurred:', ['incomplete']],
  ['success', '❯❯ Run Summary  1 units  95ms\n   Succeeded    1', []],
])('a run that ends with %s', (_, ending, levels) => {
  const log = PLAN.replace(/^(?=.)/gm, '16:06:08.999 STDOUT [app] tofu: ');
  expect(levelsOf(readPlanText(`${log}\n${ending}`))).toEqual(levels);
});

test('a run that printed JSON is incomplete if a unit failed', async () => {
  const json = planJson([{ type: 'acme_box', before: { n: 1 }, after: { n: 2 } }]);
  const levels = async (failed) =>
    (await read(`${json}\n❯❯ Run Summary  2 units\n   Succeeded    1\n   Failed       ${failed}\n`)).notices.map(
      ({ level }) => level,
    );
  expect(await levels(1)).toEqual(['incomplete']);
  expect(await levels(0)).toEqual([]);
});

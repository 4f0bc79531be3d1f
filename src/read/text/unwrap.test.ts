import { describe, expect, it } from 'vitest';
import { unwrapLog } from './unwrap.ts';

const PLAN = [
  'Terraform will perform the following actions:',
  '',
  '  # a_b.c will be created',
  '  + resource "a_b" "c" {',
  '    }',
];

describe('unwrapLog', () => {
  it.each([
    ['GitHub Actions', (n) => `2026-03-14T09:26:5${n}.5897932Z `],
    ['GitLab', (n) => `2026-03-14T09:26:5${n}.589793Z 01O `],
    ['Jenkins', (n) => `[2026-03-14T09:26:5${n}.100Z] `],
    ['a Markdown quote', () => '> '],
    ['a quoted log', (n) => `> > 09:26:5${n} `],
    ['gh run view', (n) => `plan\tRun terraform plan\t2026-03-14T09:26:5${n}.5897932Z `],
    ['Cloud Build', () => 'Step #2 - "plan": '],
    ['Docker Compose', () => 'terraform-1  | '],
    ['BuildKit', (n) => `#12 ${8 + n}.345 `],
    ['TeamCity', (n) => `[09:26:5${n}] [Step 1/2] `],
    ['Buildkite', (n) => `\x1b_bk;t=177348041${n}\x07`],
  ])('takes off the prefix of %s and keeps the indentation', (_, prefix) => {
    const log = PLAN.map((line, n) => `${prefix(n)}${line}`.trimEnd()).join('\r\n');
    expect(unwrapLog(log)).toEqual([{ lines: PLAN }]);
  });

  it.each(['\x1b', '', '←', '^['])('takes off colours whose escape character is %j', (escape) => {
    expect(unwrapLog(`${escape}[0m  ${escape}[32m+${escape}[0m create`)).toEqual([{ lines: ['  + create'] }]);
  });

  it('leaves a value that only looks like a colour', () => {
    expect(unwrapLog('  + prompt = "\\x1b[0m"')).toEqual([{ lines: ['  + prompt = "\\x1b[0m"'] }]);
  });

  it('takes no prefix from a single sentence that quotes a plan', () => {
    const lines = ['It says Terraform will perform the following actions:', 'and so on'];
    expect(unwrapLog(lines.join('\n'))).toEqual([{ lines }]);
  });

  it.each([
    ['today', (unit) => `16:06:08.999 STDOUT [${unit}] tofu: `],
    ['as key-value pairs', (unit) => `time=2026-03-14T16:06:08Z level=stdout prefix=${unit} tf-path=tofu msg=`],
    ['in older releases', (unit) => `[${unit}] `],
  ])('gathers the lines of units that run at once, as Terragrunt prints them %s', (_, prefix) => {
    const log = PLAN.flatMap((line) => [prefix('app') + line, prefix('net/vpc') + line]).join('\n');
    expect(unwrapLog(log)).toEqual([
      { unit: 'app', lines: PLAN },
      { unit: 'net/vpc', lines: PLAN },
    ]);
  });
});

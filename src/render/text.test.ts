import { expect, test, vi } from 'vitest';
import { madeUpChange, madeUpReport } from '../testing/made-up-report.ts';
import { renderText } from './text.ts';

const many = (count, row) => Array.from({ length: count }, () => row);

test('lists the worst first, says a shared change once, and folds noise', () => {
  const noise = { verdict: 'cosmetic', group: 0, gist: 'tags: null → {}' };
  const { report } = madeUpReport([
    noise,
    noise,
    { group: 2 },
    { group: 2 },
    { action: 'delete', losesData: true, detail: { changes: [madeUpChange({ path: [] })] } },
  ]);
  expect(renderText(report)).toMatchInlineSnapshot(`
    "Something changes
    Terraform lists some changes.
    3 real · 2 cosmetic · plan JSON

    Destroyed or replaced (1)

      - acme_thing.n4  delete, data loss

    Real changes (2)

      ~ acme_thing.n2  update, real
      ~ acme_thing.n3
          size: 1 → 2  real

    Noise (2)
      ~ acme_thing.n0 and 1 more  update, cosmetic
          tags: null → {}

    Add --all to list and explain everything.
    "
  `);
});

test('names every deleted resource, however many are alike', () => {
  const { report } = madeUpReport(many(40, { action: 'delete', group: 0 }));
  expect(renderText(report).match(/acme_thing/g)).toHaveLength(40);
});

test('works out no more details than it prints', () => {
  const { report } = madeUpReport([...many(50, { group: 0 }), ...many(50, { verdict: 'cosmetic' })]);
  const detail = vi.spyOn(report, 'detail');
  expect(renderText(report)).toContain('and 45 more');
  expect(detail).toHaveBeenCalledTimes(1);
  expect(renderText(report, { all: true }).match(/acme_thing/g)).toHaveLength(100);
});

test('has colour only when asked', () => {
  const { report } = madeUpReport([{}]);
  expect(renderText(report)).not.toContain('\x1b');
  expect(renderText(report, { colour: true })).toContain('\x1b[33m');
});

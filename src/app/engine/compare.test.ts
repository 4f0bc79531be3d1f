import { expect, test } from 'vitest';
import { compare, fingerprints } from './compare.ts';

function reportOf(values: Record<string, string | number>) {
  const entries = Object.entries(values);
  return {
    summary: { rows: entries.map(([address], id) => ({ id, address, section: 'resources', action: 'update' })) },
    detail: () => ({ changes: [{ path: ['a'] }], notes: [] }),
    lines: (id) => [{ depth: 1, before: 'a = 0', after: `a = ${entries[id][1]}`, change: 0 }],
  };
}

const compared = (earlier, later, review = {}) => compare(reportOf(later), fingerprints(reportOf(earlier), review));

test('rows are matched by name, not by position', async () => {
  const { comparison } = await compared({ gone: 1, same: 1, edited: 1 }, { edited: 2, added: 1, same: 1 });
  expect(comparison).toEqual({ statuses: { 0: 'differs', 1: 'new' }, gone: ['gone'] });
});

test('a masked value counts as differing', async () => {
  const { comparison } = await compared({ secret: '(sensitive)' }, { secret: '(sensitive)' });
  expect(comparison.statuses).toEqual({ 0: 'differs' });
});

test('a note carries over, and a tick only where the change is the same', async () => {
  const mark = { reviewed: true, note: 'Asked Jo' };
  const { review } = await compared({ same: 1, edited: 1 }, { same: 1, edited: 2 }, { 0: mark, 1: mark });
  expect(review).toEqual({ 0: mark, 1: { reviewed: false, note: 'Asked Jo' } });
});

test('a plan with no resource in common is not compared', async () => {
  expect((await compared({ one: 1 }, { other: 1 })).comparison).toBeUndefined();
});

test('a masked change keeps its tick where the input is the same', async () => {
  const report = reportOf({ secret: '(sensitive)' });
  const { review } = await compare(report, fingerprints(report, { 0: { reviewed: true } }), { sameSecrets: true });
  expect(review[0].reviewed).toBe(true);
});

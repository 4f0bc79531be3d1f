import { expect, test } from 'vitest';
import { arrange } from './arrange.ts';
import { listEntries, locate, neighbour } from './entries.ts';

const usual = { section: 'resources', module: '', type: 't', action: 'update', verdict: 'real', alerts: [] };
const rowsOf = (...rows) => rows.map((row, id) => ({ ...usual, id, group: id, address: `t.r${id}`, ...row }));
const shelve = (rows, options = {}) => arrange(rows, rows, { filtered: false, ...options });
const keys = (shelves, folds = new Map()) => listEntries(shelves, folds).map((entry) => entry.key);

test('noise starts folded, unless it is all there is or was filtered for', () => {
  const noise = { verdict: 'cosmetic' };
  expect(keys(shelve(rowsOf({}, noise)))).toEqual(['shelf-To review', 'row-0', 'shelf-Noise']);
  expect(keys(shelve(rowsOf(noise)))).toContain('row-0');
  expect(keys(shelve(rowsOf({}, noise), { filtered: true }))).toContain('row-1');
});

test.each([{ action: 'replace' }, { action: 'delete' }, { alerts: ['silently-ignored'] }, { imported: true }])(
  'a noise verdict does not fold away %o',
  (trait) => {
    expect(keys(shelve(rowsOf({}, { verdict: 'cosmetic', ...trait })))).toContain('row-1');
  },
);

test('a shelf with a delete in it cannot be folded', () => {
  const shelves = shelve(rowsOf({ action: 'delete' }), { by: 'type' });
  expect(keys(shelves, new Map([['shelf-t', false]]))).toContain('row-0');
});

test('by cause, a chain stays together, whatever its sections and verdicts', () => {
  const from = (row) => ({ causes: [{ row, certain: true }] });
  const shelves = shelve(rowsOf(from(2), {}, { verdict: 'cosmetic' }, { section: 'outputs', ...from(0) }), {
    by: 'cause',
  });
  expect(shelves.map(({ title, rows }) => [title, rows.map((row) => row.id)])).toEqual([
    ['Starting from t.r2', [0, 2, 3]],
    ['To review', [1]],
  ]);
});

test("a group's first row stands for it, and another member opens it", () => {
  const shelves = shelve(rowsOf({}, { group: 0 }));
  expect(locate(shelves, 0, false).item.rows).toHaveLength(2);
  expect(locate(shelves, 0, true).item.rows).toHaveLength(1);
  expect(locate(shelves, 1, false).within).toContain('group-0');
});

test('stepping enters a folded shelf, and stops at the ends', () => {
  const entries = listEntries(shelve(rowsOf({}, { verdict: 'cosmetic' })), new Map());
  expect(neighbour(entries, 'row-0', 1).key).toBe('row-1');
  expect(neighbour(entries, 'row-0', -1)).toBeUndefined();
});

test('a group that destroys data starts with each of its resources listed', () => {
  const lost = { action: 'delete', losesData: true, group: 0 };
  expect(keys(shelve(rowsOf(lost, lost)))).toEqual(['shelf-Destroys data', 'group-0', 'row-0', 'row-1']);
});

test('an order that a link makes up is ignored', () => {
  expect(keys(shelve(rowsOf({}, {}), { sort: '__proto__' }))).toEqual(['shelf-To review', 'row-0', 'row-1']);
});

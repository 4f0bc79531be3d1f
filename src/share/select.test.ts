import { expect, test } from 'vitest';
import { madeUpChange, madeUpReport, reportFilledWith, spelledOut } from '../testing/made-up-report.ts';
import { describeContents } from './contents.ts';
import { createMasker } from './mask.ts';
import { selectForSharing } from './select.ts';

test('a part has its rows, groups, causes and notes renumbered, and says that it is a part', () => {
  const causes = [0, 2].map((row) => ({ row, certain: true }));
  const { report } = madeUpReport([{}, { group: 0 }, { group: 0 }, { causes, detail: { notes: ['last'] } }]);
  const part = selectForSharing(
    { report, review: { 0: { note: 'private' }, 3: { note: 'kept' } } },
    { rows: [3, 1, 2] },
  );
  expect(part.report.summary.rows).toMatchObject([
    { id: 0, group: 0, address: 'acme_thing.n1' },
    { id: 1, group: 0 },
    { id: 2, group: 2, causes: [{ row: 1 }] },
  ]);
  expect(part.report.detail(2).notes).toEqual(['last']);
  expect(part.review).toEqual({ 2: { note: 'kept' } });
  expect(part.partOf).toBe(4);
  expect(selectForSharing(part, { rows: [0] }).partOf).toBe(4);
  expect(selectForSharing({ report, review: {} }, { rows: [0, 1, 2, 3] }).partOf).toBeUndefined();
});

test('unchanged values are shared only on request', () => {
  const same = (depth, text) => ({ depth, before: text, after: text });
  const lines = [
    same(0, 'r {'),
    same(1, 'owner = "kim"'),
    { depth: 1, before: 'a = 1', after: 'a = 2', change: 0 },
    same(0, '}'),
  ];
  const shared = madeUpReport([{ lines }]);
  expect(JSON.stringify(spelledOut(selectForSharing(shared)))).not.toContain('kim');
  expect(selectForSharing(shared, { context: 'full' }).report.lines(0)).toEqual(lines);
});

test('a deferred read keeps its arguments and counts its unknown results', () => {
  const texts = ['data {', 'arn = (known after apply)', 'id = (known after apply)', 'name = "a"', '}'];
  const lines = texts.map((after) => ({ depth: after.includes('=') ? 1 : 0, before: null, after, change: 0 }));
  const { report } = selectForSharing(
    madeUpReport([
      { action: 'read', lines },
      { action: 'create', lines },
    ]),
  );
  expect(report.lines(0).map((line) => line.after)).toEqual([
    'data {',
    'name = "a"',
    '# 2 more known after apply',
    '}',
  ]);
  expect(report.lines(1)).toEqual(lines);
});

test('masks extra text in every field', () => {
  const masked = selectForSharing(reportFilledWith('on Project-X.internal now'), { mask: ['project-x.internal'] });
  expect(spelledOut(masked)).toEqual(spelledOut(reportFilledWith('on (sensitive) now')));
});

test('masking one of our own words changes no verdict', () => {
  const { report } = selectForSharing(madeUpReport([{}]), { mask: ['real', 'update', 'plan'] });
  expect(report.summary.rows[0]).toMatchObject({ verdict: 'real', action: 'update' });
  expect(report.detail(0).changes[0]).toMatchObject({ class: 'real', basis: { kind: 'plan' } });
});

test.each([
  ['quoted', 'say "hi"', 'a = "say \\"hi\\""', 'a = "(sensitive)"'],
  ['in a URL', 'a b/c', 'q=a%20b%2Fc', 'q=(sensitive)'],
  ['shortened', 'correct-horse-battery', '"correct-ho…" → "…se-battery"', '"(sensitive)…" → "…(sensitive)"'],
  ['one of its lines', 'first\n  second', 'second', '(sensitive)'],
  ['beside a mask', 'sens', '(sensitive) sens', '(sensitive) (sensitive)'],
  ['blank', ' ', 'a b', 'a b'],
])('a term that is %s', (_name, term, text, expected) => {
  expect(createMasker([term])(text)).toBe(expected);
});

test('tells the sender what is masked', () => {
  const secret = { detail: { changes: [madeUpChange({ path: ['password'], masked: true })] }, lines: [] };
  const shared = selectForSharing(madeUpReport([secret, {}]), { mask: ['= 2'] });
  expect(describeContents(shared)).toMatchObject({
    rows: 2,
    changes: 2,
    masked: [{ path: 'password' }, { path: 'size' }],
  });
});

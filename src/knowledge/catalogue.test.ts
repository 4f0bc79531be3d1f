import { expect, test } from 'vitest';
import { listCatalogue, readEntry } from '../../tools/catalogue.ts';
import { isNoise } from '../model/classes.ts';
import { analyzeTexts, planJson, planText } from '../testing/plans.ts';

async function outcome(entry, example) {
  const type = entry.types[0].replaceAll('*', 'x');
  const isWholePlan = typeof example === 'string' && /^\s*# \S+ (will|must|has|is) /m.test(example);
  const input =
    typeof example === 'string' ? (isWholePlan ? example : planText(type, example)) : planJson([{ type, ...example }]);
  const report = await analyzeTexts(input);
  const rows = report.summary.rows.map((row) => ({ row, ...report.detail(row.id) }));
  const cites = ({ issues }) => issues.some(({ id }) => id === entry.id);
  return {
    unread: report.summary.notices.flatMap(({ lines }) => lines ?? []),
    rows,
    matched: rows.filter((row) => cites(row) || row.changes.some(cites)),
    changes: rows.flatMap(({ changes }) => changes).filter(cites),
  };
}

test.each(listCatalogue())('$id', async (listing) => {
  const entry = readEntry(listing);

  const example = await outcome(entry, entry.example);
  expect(example.unread).toEqual([]);
  expect(example.matched, 'the example must match').not.toEqual([]);
  if (isNoise(entry.class)) expect(example.changes.filter((change) => !isNoise(change.class))).toEqual([]);
  if (!entry.fixed || entry.diffProvesAffected) {
    expect(example.matched.flatMap(({ row }) => row.alerts)).toEqual(expect.arrayContaining(entry.alerts ?? []));
    if (entry.class === 'replacement') expect(example.matched[0].row.verdict).toBe('replacement');
  }

  const lookalike = await outcome(entry, entry.lookalike);
  expect(lookalike.unread).toEqual([]);
  expect(lookalike.rows, 'the look-alike must hold a change').not.toEqual([]);
  if (isNoise(entry.class)) {
    expect(
      lookalike.rows.some(({ row }) => !isNoise(row.verdict)),
      'the look-alike must stay real',
    ).toBe(true);
  } else
    expect(
      lookalike.matched.map(({ row }) => row.gist),
      "the look-alike mustn't match",
    ).toEqual([]);
});

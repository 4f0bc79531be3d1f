import { expect, test } from 'vitest';
import { listCatalogue, readEntry } from '../../tools/catalogue.ts';
import { CLASSES, isNoise } from '../model/classes.ts';
import { analyzeTexts, planJson, planText } from '../testing/plans.ts';

const NOISE = CLASSES.filter(isNoise);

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
  const lookalike = await outcome(entry, entry.lookalike);
  expect([...example.unread, ...lookalike.unread]).toEqual([]);

  // The examples give no provider version, so an entry that needs one only explains.
  const warns = !entry.fixed || entry.warnIfVersionUnknown;
  const classes = isNoise(entry.class) ? NOISE : entry.class === 'replacement' && warns ? ['replacement'] : CLASSES;
  expect(example.matched, 'the example must match').not.toEqual([]);
  expect(classes).toEqual(expect.arrayContaining([...new Set(example.changes.map((change) => change.class))]));
  expect(example.matched.flatMap(({ row }) => row.alerts)).toEqual(
    expect.arrayContaining((warns && entry.alerts) || []),
  );

  // A noise entry may match a part of its look-alike, as long as the rest keeps it real.
  const spared = lookalike.rows.filter((row) =>
    isNoise(entry.class) ? !isNoise(row.row.verdict) : lookalike.matched.length === 0,
  );
  expect(spared, "the look-alike must stay real, or mustn't match").not.toEqual([]);
});

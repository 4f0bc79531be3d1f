import { expect, test } from 'vitest';
import { analyze } from '../../../src/analyze.ts';
import { sourceKnowledge } from '../../knowledge-source.ts';
import { estate } from './estate.ts';
import { FORMATS, PLAN_JSON } from './formats.ts';

async function verdictsIn(format) {
  const files = Object.entries(FORMATS[format](estate(100))).map(([name, content]) => ({ name, content }));
  const { summary } = await analyze(files, { knowledge: sourceKnowledge, ordered: true });
  expect(summary.notices).toEqual([]);
  const rows = summary.rows.filter(({ section }) => section === 'resources');
  return Object.fromEntries(rows.map(({ address, verdict }) => [address, verdict]));
}

// An input that is only partly understood would be timed as a fast one.
test.each(Object.keys(FORMATS))('the estate is read whole from its %s', async (format) => {
  const verdicts = await verdictsIn(format);
  expect(Object.keys(verdicts)).toHaveLength(100);
  expect(verdicts).toEqual(await verdictsIn(PLAN_JSON));
});

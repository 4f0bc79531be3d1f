import { expect, test } from 'vitest';
import { madeUpReport } from '../testing/made-up-report.ts';
import { GATES, tripReason } from './gate.ts';

const tripped = (rows, summary) =>
  GATES.filter((gate) => tripReason(madeUpReport(rows, summary).report.summary, [gate]));

test.each([
  ['in-place noise', { verdict: 'server-default' }, []],
  ['a read that follows from noise', { action: 'read', verdict: 'cosmetic' }, []],
  ['an output that follows from noise', { section: 'outputs', verdict: 'cosmetic' }, []],
  ['a pure move', { action: 'no-op', verdict: undefined }, []],
  ['drift', { section: 'drift', action: 'delete' }, []],
  ["a state pair's data source", { section: 'data' }, []],
  ['a real update', {}, ['real']],
  ['an import with only noise', { imported: true, verdict: 'cosmetic' }, ['real']],
  ['a removed output', { section: 'outputs', action: 'delete' }, ['real']],
  ['a forget, whatever its verdict', { action: 'forget', verdict: 'cosmetic' }, ['real']],
  ['an unknown action with no verdict', { action: 'unknown', verdict: undefined }, ['real']],
  ['a delete', { action: 'delete' }, ['real', 'destroy']],
  ['a replacement forced by noise', { action: 'replace', verdict: 'cosmetic' }, ['real', 'destroy']],
  ['a hidden replacement', { verdict: 'replacement', alerts: ['hidden-replacement'] }, ['real', 'destroy', 'alert']],
  ['noise with an alert', { verdict: 'cosmetic', alerts: ['apply-may-fail'] }, ['real', 'alert']],
])('%s', (_name, row, gates) => {
  expect(tripped([row])).toEqual(gates);
});

test('an incomplete input trips every gate, even with no rows', () => {
  expect(tripped([], { complete: false })).toEqual(GATES);
});

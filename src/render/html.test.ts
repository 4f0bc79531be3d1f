import { expect, test } from 'vitest';
import { madeUpChange, madeUpReport } from '../testing/made-up-report.ts';
import { htmlOf } from '../testing/rendered.ts';

test('shows both sides of a line with its class beside it, and the review', () => {
  const changes = [madeUpChange({ class: 'cosmetic', title: 'Same size' })];
  const { report } = madeUpReport([{ verdict: 'cosmetic', detail: { changes } }]);
  const html = htmlOf({ report, review: { 0: { reviewed: true, note: 'Fine by me' } } });
  expect(html).toMatch(/<tr[^>]*>.*size = 1<\/td>.*size = 2<\/td>.*>Cosmetic<\/span> Same size<\/td><\/tr>/);
  expect(html).toContain('Fine by me');
  expect(html).toContain('Reviewed');
});

test('has no script and loads nothing', () => {
  const html = htmlOf(madeUpReport([{}]));
  expect(html).not.toMatch(/<script|<link|src=|url\(|@import/);
  expect(html).toContain("default-src 'none'");
});

test('links only to https', () => {
  const issue = (url) => ({ id: 'x', url, title: 'Known', explanation: '' });
  const issues = [issue('javascript:alert(1)'), issue('http://example.com/'), issue('https://example.com/1')];
  expect(htmlOf(madeUpReport([{ detail: { issues } }])).match(/href="[^"]*"/g)).toEqual([
    'href="https://example.com/1"',
  ]);
});

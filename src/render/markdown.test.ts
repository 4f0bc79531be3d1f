import { expect, test } from 'vitest';
import { madeUpChange, madeUpReport } from '../testing/made-up-report.ts';
import { COMMENT_LIMIT, renderMarkdown } from './markdown.ts';

const ALERT = {
  alerts: ['apply-may-fail'],
  detail: { alerts: [{ kind: 'apply-may-fail', message: 'It is refused.' }] },
};
const LINK = 'https://plansift.example/#r=1.abc.00000000';

test('puts the verdict first, alerts and destroys next, folded noise after, and the link last', () => {
  const rows = [{ verdict: 'cosmetic' }, {}, { action: 'delete' }, ALERT];
  const markdown = renderMarkdown(madeUpReport(rows), { link: LINK });
  expect(markdown.match(/^(?:#|<details|\[).*/gm)).toEqual([
    '## 🔶 Something changes',
    '### Alerts (1)',
    '### Destroyed or replaced (1)',
    '### Real changes (1)',
    '<details><summary>Noise (1)</summary>',
    `[Open the full report](<${LINK}>)`,
  ]);
  expect(markdown).toContain('```diff\n-   size = 1\n+   size = 2\n```');
});

test('never folds a replacement, even one forced by noise', () => {
  expect(renderMarkdown(madeUpReport([{ action: 'replace', verdict: 'cosmetic' }]))).not.toContain('<details>');
});

test('fits a huge plan in a comment, keeps the worst, and says how much is missing', () => {
  const rows = [...Array.from({ length: 5000 }, () => ({})), { action: 'delete', address: 'acme_db.main' }];
  const markdown = renderMarkdown(madeUpReport(rows), { link: LINK });
  expect(markdown.length).toBeLessThanOrEqual(COMMENT_LIMIT);
  expect(markdown).toContain('acme_db.main');
  const named = markdown.match(/acme_thing\.n\d+/g).length;
  expect(markdown).toContain(`**${5000 - named} more left out**`);
  expect(markdown).toMatch(/Details of [\d,]+ rows were left out/);
  expect(markdown).toContain(LINK);
});

test('one huge row costs no other row its details', () => {
  const explanation = 'x'.repeat(COMMENT_LIMIT);
  const huge = { detail: { changes: [madeUpChange({ explanation, basis: { kind: 'rule' } })] } };
  const markdown = renderMarkdown(madeUpReport([huge, {}]));
  expect(markdown.length).toBeLessThanOrEqual(COMMENT_LIMIT);
  expect(markdown).toContain('+   size = 2');
});

test('says so where the link is too long, and where the report is a part', () => {
  const markdown = renderMarkdown({ ...madeUpReport([{}]), partOf: 9 }, { link: LINK.padEnd(70_000, 'x') });
  expect(markdown).toContain('The link was left out');
  expect(markdown).toContain('1 of its 9 rows');
});

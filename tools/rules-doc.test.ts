import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES } from '../src/classify/rules/index.ts';
import { RULES_DOC, rulesDoc } from './rules-doc.ts';

test('the page of rules is up to date', async () => {
  await expect(await rulesDoc()).toMatchFileSnapshot(`../${RULES_DOC}`);
});

test('each rule has a file and a test named after its id, and each file is listed', () => {
  const files = readdirSync('src/classify/rules').filter((file) => file !== 'index.ts');
  expect(files.toSorted()).toEqual(RULES.flatMap(({ id }) => [`${id}.test.ts`, `${id}.ts`]).toSorted());
});

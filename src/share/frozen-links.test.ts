// These stand for the links that people have already sent. If one fails, fix the reader: never regenerate it.
import { expect, test } from 'vitest';
import { spelledOut } from '../testing/made-up-report.ts';
import { DICTIONARY } from './dictionary-v1.ts';
import { unpackReport } from './document.ts';
import v1 from './frozen/v1.json';
import { openLink } from './link.ts';
import { checksum } from './payload.ts';
import { unseal } from './seal.ts';

test('a version 1 link opens', async () => {
  expect(spelledOut(await openLink(v1.link, 'https://plansift.example/'))).toEqual(v1.expected);
});

test("a version 1 short link's blob opens", async () => {
  expect(spelledOut(unpackReport(await unseal(Buffer.from(v1.blob, 'base64'), v1.key)))).toEqual(v1.expected);
});

test('the version 1 dictionary is unchanged, in the parts that this link leaves unused too', () => {
  expect(checksum(new TextDecoder().decode(DICTIONARY))).toBe('d2ebb018');
});

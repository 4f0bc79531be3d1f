import { expect, test } from 'vitest';
import { analyzeFixture, listCases } from '../testing/fixtures.ts';
import { htmlOf, jsonOf } from '../testing/rendered.ts';
import { SAFE_LINK_LENGTH } from './address.ts';
import { fragmentLink, openLink } from './link.ts';
import { selectForSharing } from './select.ts';

const APP = 'https://plansift.example/';
const CASES = listCases().filter(({ refuse }) => !refuse);

test.each(CASES)(
  'the receiver of $name sees what the sender saw, in a link that chat carries',
  async ({ name, inputs }) => {
    const sent = selectForSharing({ report: await analyzeFixture(name, ...inputs[0]), review: {} });
    const link = fragmentLink(APP, sent);
    const received = await openLink(link, APP);
    expect(JSON.parse(jsonOf(received))).toEqual(JSON.parse(jsonOf(sent)));
    expect(htmlOf(received)).toBe(htmlOf(sent));
    expect(link.length).toBeLessThan(SAFE_LINK_LENGTH);
  },
);

import * as fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { madeUpChange, madeUpReport, reportFilledWith, spelledOut } from '../testing/made-up-report.ts';
import { isLink, isLoopback, parseAppUrl } from './address.ts';
import { MAX_INFLATED_BYTES } from './document.ts';
import { fragmentLink, openLink } from './link.ts';
import { checksum } from './payload.ts';

const APP = 'https://tools.example/plansift/';
const SHARED = reportFilledWith('some text');
const LINK = fragmentLink(APP, SHARED);

const problemOf = (link) =>
  openLink(link, APP).then(
    () => 'opened',
    (error) => error.problem ?? error,
  );
const linkHolding = (bytes) => {
  const data = bytes.toBase64({ alphabet: 'base64url', omitPadding: true });
  return `#r=1.${data}.${checksum(data)}`;
};

test('every field of a report survives, whatever its text', async () => {
  const survives = fc.property(fc.string({ unit: 'binary' }), async (text) => {
    const shared = reportFilledWith(text);
    expect(spelledOut(await openLink(fragmentLink(APP, shared), APP))).toEqual(spelledOut(shared));
  });
  await fc.assert(survives, { seed: 1, numRuns: 200 });
});

test.each([
  ['punctuation', `<${LINK}>).`],
  ['a word', `${LINK}Thanks`],
  ['tracking', `${LINK}?utm_source=chat&utm_medium=x`],
  ['view parameters', `${LINK.replace('#', '#row=1&amp;')}&q=x`],
  ['line breaks', LINK.replace(/.{70}/g, '$&\r\n')],
  ['another address', LINK.replace(APP, 'http://localhost:7438/')],
])('opens despite %s', async (_name, link) => {
  expect(isLink(link.replace('&amp;', '&'))).toBe(true);
  expect(spelledOut(await openLink(link, APP))).toEqual(spelledOut(SHARED));
});

test('a link cut at any point says so', async () => {
  for (let end = LINK.indexOf('r=') + 2; end < LINK.length; end++)
    expect(await problemOf(LINK.slice(0, end))).toBe('cut-short');
  expect(await problemOf(`#s=${'a'.repeat(42)}&k=abc`)).toBe('cut-short');
});

test('a link with any one character of its data altered is refused', async () => {
  for (let at = LINK.indexOf('r=1.') + 4; at < LINK.lastIndexOf('.'); at++) {
    expect(await problemOf(LINK.slice(0, at) + (LINK[at] === 'A' ? 'B' : 'A') + LINK.slice(at + 1))).toBe('damaged');
  }
});

test('a newer version says so, whatever follows it', async () => {
  expect(await problemOf('#r=2~anything')).toBe('too-new');
});

test('inflation stops at the cap', async () => {
  expect(await problemOf(linkHolding(deflateSync(new Uint8Array(MAX_INFLATED_BYTES + 1), { level: 1 })))).toBe(
    'too-large',
  );
});

test('arbitrary bytes and arbitrary JSON are refused as damaged', async () => {
  const bytes = fc.oneof(
    fc.uint8Array({ minLength: 1 }),
    fc.json().map((json) => deflateSync(strToU8(json))),
  );
  const refused = fc.property(bytes, async (data) => {
    expect(await problemOf(linkHolding(data))).toBe('damaged');
  });
  await fc.assert(refused, { seed: 1, numRuns: 300 });
});

test.each([
  ['a script URL', { detail: { changes: [madeUpChange({ trackerSearch: 'javascript:alert(1)' })] } }],
  ['an http URL', { detail: { issues: [{ id: '', url: 'http://example.com', title: '', explanation: '' }] } }],
  ['an unknown class', { verdict: 'fine' }],
  ['a cause that is no row', { causes: [{ row: 5, certain: true }] }],
  ['a group that is no row', { group: -3 }],
  ['a line of no change', { lines: [{ depth: 0, before: '', after: '', change: 9 }] }],
  ['a huge indent', { lines: [{ depth: 1e9, before: '', after: '' }] }],
])('refuses %s', async (_name, row) => {
  expect(await problemOf(fragmentLink(APP, madeUpReport([row])))).toBe('damaged');
});

test('makes no link from a report that may be unmasked', () => {
  expect(() => fragmentLink(APP, madeUpReport([{}], { shareable: false }))).toThrow("can't be shared");
});

test('a plan that mentions a link is not one', () => {
  expect(isLink(`Terraform will perform the following actions: ${LINK}`)).toBe(false);
  expect(isLink('  # aws_instance.web will be created')).toBe(false);
});

test('addresses', () => {
  expect(parseAppUrl('https://user:pw@tools.example/plansift?x#y')).toBe(APP);
  expect(parseAppUrl('javascript:alert(1)')).toBeUndefined();
  expect(['http://localhost:1/', 'http://127.0.0.1/', 'http://[::1]/'].every(isLoopback)).toBe(true);
  expect(['http://localhost.example/', 'http://127.0.0.1.example/'].some(isLoopback)).toBe(false);
});

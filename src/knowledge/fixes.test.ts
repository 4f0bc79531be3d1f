import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readFixes } from './fixes.ts';

const index = readFixes({
  fixes: {
    x_vm: [
      ['disk.size', 'forced-replacement', '3.0.0', 'https://example.com/3'],
      ['disk.type', 'forced-replacement', '3.0.0', 'https://example.com/3'],
      ['disk', 'permanent-diff', '2.0.0', 'https://example.com/2'],
      ['size', 'update-ignored', '1.0.0', 'https://example.com/1'],
    ],
  },
});

describe('readFixes', () => {
  it.each([
    [
      ['disk', 'size'],
      ['3.0.0', '2.0.0'],
    ],
    [['disk', 'label'], ['2.0.0']],
    [['disk'], ['3.0.0', '2.0.0']],
    [['size'], ['1.0.0']],
    [['network', 'size'], []],
    [[], []],
  ])('finds the fixes on the path %j', (names, versions) => {
    expect(index.find('x_vm', names).map(({ version }) => version)).toEqual(versions);
  });

  it.each(['x_other', 'constructor'])('has none for %s', (type) => {
    expect(index.find(type, ['disk'])).toEqual([]);
  });

  it.each([null, { fixes: null }])('refuses %j', (pack) => {
    expect(() => readFixes(pack)).toThrow('not an index');
  });
});

it('the committed index holds a thousand fixes, each with a release and a link to GitHub', () => {
  const fixes = readdirSync('public/knowledge/fixes').flatMap((file) =>
    Object.values(JSON.parse(readFileSync(`public/knowledge/fixes/${file}`, 'utf8')).fixes).flat(),
  );
  expect(fixes.length).toBeGreaterThanOrEqual(1000);
  expect(
    fixes.filter(([, , version, url]) => !/^\d+\.\d+\.\d+$/.test(version) || !url.startsWith('https://github.com/')),
  ).toEqual([]);
});

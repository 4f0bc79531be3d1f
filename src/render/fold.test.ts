import { expect, test } from 'vitest';
import { madeUpChange } from '../testing/made-up-report.ts';
import { findFolds, foldLines, withoutNoise } from './fold.ts';

/** Two spaces are a level, and a trailing `*` marks a changed line. */
const parse = (source) =>
  source.split('\n').map((line) => {
    const text = line.trim().replace(' *', '');
    return { depth: line.search(/\S/) / 2, before: text, after: text, ...(line.endsWith('*') && { change: 0 }) };
  });
const print = (lines) => lines.map((line) => '  '.repeat(line.depth) + line.after).join('\n');

const RESOURCE = parse(`resource {
  a = 1
  disk {
    name = "boot"
  }
  disk {
    name = "data"
    b = 1
    c = 1
    options {
      d = 1
    }
    size = 2 *
    e = 1
  }
  f = 1
  g = 1
}`);

test('keeps the blocks round a change, and the line that names its block', () => {
  expect(print(foldLines(RESOURCE, { context: 0 }))).toBe(`resource {
  # 4 unchanged lines
  disk {
    name = "data"
    # 5 unchanged lines
    size = 2
    e = 1
  }
  # 2 unchanged lines
}`);
});

test('context that reaches into a block brings its header', () => {
  expect(findFolds(RESOURCE, { context: 2 })).toEqual([
    { start: 1, end: 5 },
    { start: 7, end: 9 },
    { start: 15, end: 17 },
  ]);
});

test('a reordered list keeps its elements', () => {
  const source = 'r {\n  cidrs = [ *\n    "a",\n    "b",\n  ]\n}';
  expect(findFolds(parse(source), { context: 0, shortest: 1 })).toEqual([]);
});

test('a changed secret stays although both sides read alike', () => {
  const lines = parse('r {\n  a = 1\n  b = 1\n  password = (sensitive) *\n}');
  expect(print(foldLines(lines, { context: 0 }))).toContain('password');
});

test('gives no count for a run that already hides lines', () => {
  const folded = foldLines(foldLines(RESOURCE, { context: 2 }), { context: 0 });
  expect(print(folded)).toContain('# unchanged lines');
});

test('normalises noise away, but not what is real or forces a replacement', () => {
  const changes = [{ class: 'cosmetic' }, {}, { class: 'cosmetic', forcesReplacement: true }].map(madeUpChange);
  const lines = [
    { depth: 1, before: 'a = null', after: 'a = []', change: 0 },
    { depth: 1, before: 'gone = {}', after: null, change: 0 },
    { depth: 1, before: 'b = 1', after: 'b = 2', change: 1 },
    { depth: 1, before: 'c = "X"', after: 'c = "x"', change: 2 },
  ];
  expect(withoutNoise(lines, changes)).toEqual([{ depth: 1, before: 'a = []', after: 'a = []' }, lines[2], lines[3]]);
});

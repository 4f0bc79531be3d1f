import { describe, expect, test } from 'vitest';
import { layOut } from './layout.ts';
import { wordMarks } from './word-marks.ts';

const same = (text, depth = 1) => ({ depth, before: text, after: text });
const filler = (count) => Array.from({ length: count }, (_, index) => same(`a${index} = 1`));
const resource = (...lines) => [same('resource {', 0), ...lines, same('}', 0)];
const real = { class: 'real', title: 'Grows', explanation: 'Why.', path: ['size'], issues: [] };
const options = { inline: false, annotationWidth: 80, unfolded: new Set() };
const edits = (rows) => rows.flatMap((row) => row.cells ?? []).filter((cell) => cell?.edit);

describe('layOut', () => {
  test('only the engine says what changed', () => {
    const lines = resource(
      { depth: 1, before: 'key = (sensitive)', after: 'key = (sensitive)', change: 0 },
      { depth: 1, before: 'a = 1', after: 'a  = 1' },
    );
    expect(edits(layOut(lines, [real], options)).map((cell) => [cell.edit, cell.text])).toEqual([
      ['removed', '  key = (sensitive)'],
      ['added', '  key = (sensitive)'],
    ]);
  });

  test('inline, a change is its removed lines, its added lines, and one annotation', () => {
    const lines = [1, 2].map((n) => ({ depth: 0, before: `old ${n}`, after: `new ${n}`, change: 0 }));
    const rows = layOut(lines, [real], { ...options, inline: true });
    expect(rows.map((row) => row.cells?.[0].text ?? row.kind)).toEqual([
      'old 1',
      'old 2',
      'new 1',
      'new 2',
      'annotation',
    ]);
  });

  test('neighbouring changes with one reason share an annotation', () => {
    const lines = [0, 1, 2].map((change) => ({ depth: 0, before: null, after: 'a = 1', change }));
    const rows = layOut(lines, [real, real, { ...real, explanation: 'Another.' }], options);
    expect(rows.map((row) => row.kind)).toEqual(['code', 'code', 'annotation', 'code', 'annotation']);
  });

  test('a fold counts the incidental lines in it, and opens', () => {
    const id = { depth: 1, before: 'id = 1', after: 'id = (known after apply)', change: 1 };
    const lines = resource(...filler(4), id, ...filler(6), {
      depth: 1,
      before: 'size = 1',
      after: 'size = 2',
      change: 0,
    });
    const changes = [real, { ...real, incidental: true }];
    const fold = layOut(lines, changes, options).find((row) => row.kind === 'fold');
    expect(fold.incidental).toBe(1);
    const opened = layOut(lines, changes, { ...options, unfolded: new Set([fold.start]) });
    expect(opened.filter((row) => row.kind === 'code')).toHaveLength(lines.length);
  });

  test('noise that forces a replacement is not played down', () => {
    const lines = [{ depth: 0, before: 'size = 0', after: 'size = 375', change: 0 }];
    const weight = (change) => edits(layOut(lines, [{ ...real, ...change }], options))[0].weight;
    expect(weight({ class: 'server-default' })).toBe('noise');
    expect(weight({ class: 'server-default', forcesReplacement: true })).toBe('material');
  });
});

describe('wordMarks', () => {
  const marked = (before, after) =>
    wordMarks(before, after).map((marks, side) => marks.map((mark) => [before, after][side].slice(...mark)));

  test('marks the words that differ', () => {
    expect(marked('type = "t3.micro"', 'type = "t3.large"')).toEqual([['micro'], ['large']]);
  });

  test('marks one stretch where little is shared', () => {
    const [before, after] = ['x', 'y'].map((letter) => `${letter},`.repeat(100));
    expect(marked(`a = [${before}]`, `a = [${after}]`)).toEqual([[before.slice(0, -1)], [after.slice(0, -1)]]);
  });
});

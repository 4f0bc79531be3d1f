import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPath } from '../model/path.ts';
import { NotShown, REST } from '../model/value.ts';
import { align } from './align.ts';
import { diff } from './diff.ts';
import { fingerprint } from './likeness.ts';
import { differences, pathOf } from './node.ts';
import { Place } from './place.ts';

function changes(before, after, ordering = 'ordered') {
  const guide = {
    ordering: () => ordering,
    spell: (_, item) => fingerprint(item),
    takesOneOrMany: () => false,
    parses: () => false,
  };
  return differences(diff(Place.root('test'), before, after, guide)).map(
    (node) => `${node.difference} ${formatPath(pathOf(node))}`,
  );
}

const rule = (port) => ({ from_port: port, to_port: port, protocol: 'tcp', cidr_blocks: ['10.0.0.0/8'] });

test('elements are matched by likeness, not by index', () => {
  expect(changes({ ingress: [rule(80), rule(443)] }, { ingress: [rule(443), rule(9090)] })).toEqual([
    'removed ingress[0]',
    'added ingress[1]',
  ]);
});

test('one edit among reordered elements stands alone', () => {
  const edited = { ...rule(80), protocol: 'udp' };
  expect(changes({ r: [rule(22), rule(80), rule(443)] }, { r: [rule(443), edited, rule(22)] }, 'unordered')).toEqual([
    'order r',
    'changed r[1].protocol',
  ]);
});

test('a move in an ordered list is a removal and an addition', () => {
  expect(changes({ l: ['a', 'b', 'c'] }, { l: ['b', 'c', 'a'] })).toEqual(['removed l[0]', 'added l[2]']);
});

test('what a text plan hides stays in its place', () => {
  const hidden = [new NotShown(), new NotShown()];
  const sides = [
    ['a', 'b'],
    ['b', 'a'],
  ].map((names) => ({ l: names.map((name, i) => ({ name, [REST]: hidden[i] })) }));
  expect(changes(...sides, 'unordered')).toEqual(['changed l[0].name', 'changed l[1].name']);
  expect(changes(...sides, 'shown-only')).toEqual(['order l']);
});

test.each([
  ['JSON', '{"a":{"b":1}}', '{"a":{"b":2}}', ['changed d.a.b']],
  ['YAML', 'a:\n  b: 1\n', 'a:\n  b: 2\n', ['changed d.a.b']],
  ['a layout', '{"a":1}', '{ "a": 1 }', ['layout d']],
  ['YAML whose comment changed', '#cloud-config\na: 1\n', 'a: 1\n', ['changed d']],
  ['null against absent', '{"a":null}', '{}', ['removed d.a']],
])('strings are opened up: %s', (_, before, after, expected) => {
  expect(changes({ d: before }, { d: after })).toEqual(expected);
});

test('an alignment holds each element once, and in order where order counts', async () => {
  const list = fc.array(
    fc.oneof(fc.constantFrom('a', 'abc', 'abcd', 1), fc.record({ name: fc.constantFrom('x', 'y'), n: fc.nat(2) })),
    { maxLength: 8 },
  );
  await fc.assert(
    fc.property(list, list, fc.constantFrom('ordered', 'unordered'), (before, after, ordering) => {
      const { pairs, reordered } = align(before, after, ordering, fingerprint);
      const [old, next] = [0, 1].map((side) => pairs.map((pair) => pair[side]).filter((index) => index >= 0));
      expect(next).toEqual([...after.keys()]);
      expect(reordered ? old.toSorted((a, b) => a - b) : old).toEqual([...before.keys()]);
      expect(reordered && ordering === 'ordered').toBe(false);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

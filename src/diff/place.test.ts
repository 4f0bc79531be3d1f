import { expect, test } from 'vitest';
import { perPlace, Place } from './place.ts';

const descend = (root, ...steps) => steps.reduce((place, step) => place.child(step), root);

test('list indexes make no new place, and names and documents do', () => {
  const root = Place.root('acme_box');
  expect(descend(root, 'rule', 0, 'port')).toBe(descend(root, 'rule', 7, 'port'));
  expect(descend(root, 'rule', '0')).not.toBe(descend(root, 'rule', 0));
  expect(descend(root, 'policy', undefined, 'Action')).not.toBe(descend(root, 'policy', 'Action'));
});

test('a place knows its path, and where its document starts', () => {
  const root = Place.root('acme_box');
  expect(descend(root, 'rule', 0, 'port')).toMatchObject({ dotted: 'acme_box.rule.port', isSchemaValue: true });
  expect(descend(root, 'policy', undefined, 'Statement', 1, 'Action')).toMatchObject({
    dotted: 'acme_box.policy.Statement.Action',
    inDocument: 'Statement.Action',
    isSchemaValue: false,
  });
});

test('an answer is worked out once for each place, false too', () => {
  const asked = [];
  const isPort = perPlace(({ name }) => asked.push(name) > 0 && name === 'port');
  const root = Place.root('acme_box');
  expect(['port', 'host', 'port', 'host'].map((name) => isPort(root.child(name)))).toEqual([true, false, true, false]);
  expect(asked).toEqual(['port', 'host']);
});

import { expect, it } from 'vitest';
import { Sensitive } from '../model/value.ts';
import { editBetween } from './edit.ts';

it.each([
  [null, 'a', 'set'],
  [undefined, false, 'set'],
  [false, true, 'set'],
  [true, false, 'unset'],
  [['a'], [], 'unset'],
  ['a', 'b', 'changed'],
  [10, 20, 'grows'],
  [new Sensitive(20), new Sensitive(10), 'shrinks'],
  [['a'], ['b', 'a'], 'grows'],
  [['a'], ['b', 'c'], 'changed'],
  ['10.3.0.0/16', '10.2.0.0/15', 'grows'],
  ['10.2.0.0/15', '10.2.0.0/16', 'shrinks'],
  ['10.1.0.0/16', '10.2.0.0/15', 'changed'],
])('calls %j -> %j %s', (before, after, edit) => {
  expect(editBetween(before, after)).toBe(edit);
});

import { InvalidArgumentError } from 'commander';
import { parseAppUrl } from '../share/address.ts';
import { GATES, type Gate } from './gate.ts';

export function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is 0 (any free one) to 65535.');
  return Number(text);
}

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (!(value > 0 && Number.isFinite(value))) throw new InvalidArgumentError('It must be a positive number.');
  return value;
}

export function dayCount(text: string): number {
  if (positiveNumber(text) > 36_500) throw new InvalidArgumentError('It must be at most 36500.');
  return Number(text);
}

export function appUrl(text: string): string {
  // CI sets a variable that nobody has defined to the empty string.
  if (text === '') return text;
  const url = parseAppUrl(text);
  if (!url) throw new InvalidArgumentError('It must start with https:// or http://.');
  return url;
}

export function gateList(text: string, earlier: Gate[] = []): Gate[] {
  const gates = text.split(',').map((name) => {
    const gate = GATES.find((known) => known === name);
    if (!gate) throw new InvalidArgumentError(`Allowed choices are ${GATES.join(', ')}.`);
    return gate;
  });
  return [...earlier, ...gates];
}

export function textList(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

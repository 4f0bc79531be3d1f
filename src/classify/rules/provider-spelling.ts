import type { Spelling } from '../../model/facts.ts';
import { holdsBytes } from '../parsed.ts';
import type { Rule } from '../rule.ts';

const RESPELL: Partial<Record<Spelling, (text: string) => string>> = {
  whitespace: (text) => text.trimEnd(),
  'trailing-dot': (text) => text.replace(/\.$/, ''),
  'trailing-slash': (text) => text.replace(/\/$/, ''),
  // Google's provider keeps the case of a federated principal, in an attribute that otherwise ignores it.
  case: (text) => (/principal(Set|Hierarchy)?:\/\//.test(text) ? text : text.toLowerCase()),
};

export const providerSpelling: Rule = {
  id: 'provider-spelling',
  title: 'A spelling that the provider takes as equal',
  class: 'cosmetic',
  why: 'Asked to plan such a respelling, a recent release of the provider plans no change.',
  where: 'Attributes where the provider was seen to ignore case, or a final dot, slash or line break.',
  remedy: 'Upgrade the provider, or write the value as the state has it.',
  at: (place) => place.isSchemaValue && !holdsBytes(place) && !!place.facts?.equal.some((kind) => RESPELL[kind]),
  spelling: (text, { facts }) => facts?.equal.reduce((spelled, kind) => RESPELL[kind]?.(spelled) ?? spelled, text),
};

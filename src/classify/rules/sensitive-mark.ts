import type { Rule } from '../rule.ts';

export const sensitiveMark: Rule = {
  id: 'sensitive-mark',
  title: 'Only the sensitive mark changed',
  class: 'cosmetic',
  why: 'The value is the same on both sides. Terraform records whether it is sensitive, and sends nothing to the cloud.',
  where: 'Any value.',
  remedy: 'Apply once.',
  covers: (node) => node.difference === 'mark',
};

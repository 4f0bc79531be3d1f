import { member, unmarked, type Value } from '../../model/value.ts';
import type { Rule } from '../rule.ts';

const SECONDS = new Map(Object.entries({ seconds: 1, minutes: 60, hours: 3600, days: 86_400 }));

function lifetime(client: Value | undefined, token: string): number {
  const count = unmarked(member(client, `${token}_validity`));
  const blocks = unmarked(member(client, 'token_validity_units'));
  const unit = unmarked(member(Array.isArray(blocks) ? blocks[0] : blocks, token));
  return typeof count === 'number' && typeof unit === 'string' ? count * (SECONDS.get(unit) ?? NaN) : NaN;
}

export const tokenValidity: Rule = {
  id: 'token-validity',
  title: 'Same lifetime, other units',
  class: 'cosmetic',
  why: 'The number and its unit change together, and the token lives as long as before.',
  where: 'Token lifetimes of Cognito clients.',
  remedy: 'Apply once.',
  types: /^aws_cognito_(managed_)?user_pool_client$/,
  covers(node, { resource }) {
    const token = /^((?:access|id|refresh)_token)(?:_validity)?$/.exec(node.place.name)?.[1];
    return token !== undefined && lifetime(resource.before, token) === lifetime(resource.after, token);
  },
};

import type { Random } from './random.ts';
import type { Attributes } from './resource.ts';

export const REGION = 'eu-west-1';

/** What the resources of one deployed service have in common. */
export interface Service {
  name: string;
  account: string;
  vpc: { id: string; cidr: string };
  random: Random;
}

export function arn({ account }: Service, product: string, path: string): string {
  return `arn:aws:${product}:${product === 'iam' ? '' : REGION}:${account}:${path}`;
}

/** The attributes that nearly every AWS resource has. */
export function basics(service: Service, product: string, kind: string): Attributes {
  const { name } = service;
  return { arn: arn(service, product, kind + name), id: name, name, region: REGION, tags: {}, tags_all: {} };
}

export function policy(statements: Attributes[]): string {
  return JSON.stringify({ Statement: statements, Version: '2012-10-17' });
}

/** Tags that were never set come back from the first refresh as an empty map. */
export const UNSET_TAGS = { tags: null };

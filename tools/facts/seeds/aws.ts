import { FAKE } from '../fakes.ts';
import type { Seeds } from './seed.ts';

export const AWS_SEEDS: Seeds = {
  '*': { samples: { region: ['eu-west-1', 'eu-west-2'] }, state: { region: FAKE.awsRegion } },
};

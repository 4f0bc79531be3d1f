import { AWS_SEEDS } from './aws.ts';
import { AZURERM_SEEDS } from './azurerm.ts';
import { GOOGLE_SEEDS } from './google.ts';
import { OTHER_SEEDS } from './others.ts';
import type { Seed, Seeds } from './seed.ts';

const SEEDS: Record<string, Seeds> = { aws: AWS_SEEDS, azurerm: AZURERM_SEEDS, google: GOOGLE_SEEDS };

export function seedFor(provider: string, type: string): Seed {
  const { '*': common, [type]: own } = SEEDS[provider] ?? OTHER_SEEDS;
  return {
    ...own,
    samples: { ...common?.samples, ...own?.samples },
    state: { ...common?.state, ...own?.state },
  };
}

import type { Seeds } from './seed.ts';

export const OTHER_SEEDS: Seeds = {};

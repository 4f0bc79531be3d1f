import type { Seeds } from './seed.ts';

export const GOOGLE_SEEDS: Seeds = {};

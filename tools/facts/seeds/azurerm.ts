import type { Seeds } from './seed.ts';

export const AZURERM_SEEDS: Seeds = {};

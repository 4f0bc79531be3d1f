import type { Seed, Seeds } from './seed.ts';

/** Only on a Hyperdisk can performance be provisioned, and there it changes in place. */
const HYPERDISK: Seed = { config: { type: 'hyperdisk-balanced' }, samples: { type: ['hyperdisk-balanced', 'pd-ssd'] } };

export const GOOGLE_SEEDS: Seeds = {
  google_compute_disk: HYPERDISK,
  google_compute_region_backend_service: { config: { load_balancing_scheme: 'INTERNAL_MANAGED' } },
  google_compute_region_disk: HYPERDISK,
};

import type { Seed, Seeds } from './seed.ts';

/** Only on a Hyperdisk can performance be provisioned, and there it changes in place. */
const HYPERDISK: Seed = { config: { type: 'hyperdisk-balanced' }, samples: { type: ['hyperdisk-balanced', 'pd-ssd'] } };

export const GOOGLE_SEEDS: Seeds = {
  google_bigquery_data_transfer_config: { conditional: { params: [] } },
  google_compute_disk: HYPERDISK,
  google_compute_forwarding_rule: { conditional: { allow_global_access: [], target: [] } },
  google_compute_region_backend_service: { config: { load_balancing_scheme: 'INTERNAL_MANAGED' } },
  google_compute_region_disk: HYPERDISK,
  google_container_cluster: { conditional: { 'dns_config.additive_vpc_scope_dns_domain': [] } },
  google_deployment_manager_deployment: { conditional: { labels: [] } },
  google_redis_instance: { samples: { redis_version: ['REDIS_7_0', 'REDIS_7_2'] } },
  google_workbench_instance: { conditional: { 'gce_setup.metadata': [] } },
};

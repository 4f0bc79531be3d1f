import { FAKE } from '../fakes.ts';
import type { Seed, Seeds } from './seed.ts';

const ids = (kind: string) =>
  [1, 2].map((n) => `/subscriptions/${FAKE.uuid}/resourceGroups/probe/providers/${kind}/probe${n}`);

/** Going from the account's name to its id is done in place. Which of the two counts hangs on the look of `id`. */
const IN_STORAGE_ACCOUNT: Seed = {
  conditional: { storage_account_id: ['changed'], storage_account_name: ['changed'] },
};

export const AZURERM_SEEDS: Seeds = {
  '*': { samples: { location: ['westeurope', 'northeurope'] } },
  azurerm_api_management: { conditional: { sku_name: [] } },
  azurerm_cognitive_account: { conditional: { customer_managed_key: [] } },
  azurerm_cosmosdb_account: { conditional: { capabilities: [], 'capabilities.name': [] } },
  azurerm_kubernetes_cluster: {
    conditional: {
      'default_node_pool.name': [],
      'service_principal.client_id': [],
      'windows_profile.gmsa.dns_server': [],
      'windows_profile.gmsa.root_domain': [],
    },
  },
  azurerm_container_registry: { config: { sku: 'Premium' } },
  azurerm_container_registry_task: { config: { is_system_task: false, platform: [{ os: 'Linux' }] } },
  azurerm_log_analytics_linked_service: {
    samples: {
      read_access_id: ids('Microsoft.Automation/automationAccounts'),
      write_access_id: ids('Microsoft.OperationalInsights/clusters'),
    },
  },
  azurerm_managed_redis: { state: { id: ids('Microsoft.Cache/redisEnterprise')[0] ?? null } },
  azurerm_mongo_cluster: {
    config: {
      administrator_username: 'probe',
      administrator_password: 'probe',
      compute_tier: 'M30',
      high_availability_mode: 'Disabled',
      shard_count: 1,
      storage_size_in_gb: 64,
      version: '7.0',
    },
  },
  azurerm_mssql_database: {
    samples: { sku_name: ['GP_S_Gen5_2', 'S1', 'HS_Gen5_2'], max_size_gb: [10, 20] },
    conditional: { enclave_type: [], sku_name: [] },
  },
  azurerm_mssql_elasticpool: {
    config: {
      max_size_gb: 50,
      sku: [{ name: 'StandardPool', tier: 'Standard', capacity: 50 }],
      per_database_settings: [{ min_capacity: 0, max_capacity: 10 }],
    },
    samples: { max_size_gb: [50, 100], 'sku.capacity': [50, 100] },
  },
  azurerm_postgresql_flexible_server: {
    config: { sku_name: 'GP_Standard_D2s_v3', storage_mb: 32_768, version: '15' },
    samples: {
      sku_name: ['GP_Standard_D2s_v3', 'GP_Standard_D4s_v3'],
      storage_mb: [32_768, 65_536],
      version: ['15', '16'],
    },
  },
  azurerm_postgresql_server: { conditional: { create_mode: [] } },
  azurerm_service_plan: { config: { sku_name: 'P1v3' } },
  azurerm_site_recovery_vmware_replicated_vm: {
    conditional: {
      default_log_storage_account_id: [],
      default_recovery_disk_type: [],
      default_target_disk_encryption_set_id: [],
    },
  },
  azurerm_static_web_app: { config: { sku_tier: 'Standard', sku_size: 'Standard' } },
  azurerm_storage_container: IN_STORAGE_ACCOUNT,
  azurerm_storage_queue: IN_STORAGE_ACCOUNT,
  azurerm_storage_share: IN_STORAGE_ACCOUNT,
};

import { FAKE } from '../fakes.ts';
import type { Seed, Seeds } from './seed.ts';

const json = (...documents: unknown[]) => documents.map((document) => JSON.stringify(document));
const containers = (image: string) => [{ name: 'probe', image, memory: 128 }];
const expiry = (countNumber: number) => ({
  rules: [
    {
      rulePriority: 1,
      selection: { tagStatus: 'any', countType: 'imageCountMoreThan', countNumber },
      action: { type: 'expire' },
    },
  ],
});

const KMS_KEYS = [1, 2].map(
  (n) => `arn:aws:kms:${FAKE.awsRegion}:${FAKE.awsAccount}:key/${FAKE.uuid.slice(0, -1)}${n}`,
);
const BALANCER: Seed = { variants: [{ load_balancer_type: 'network' }] };
const COMPREHEND: Seed = { samples: { model_kms_key_id: KMS_KEYS, volume_kms_key_id: KMS_KEYS } };
const IPAM: Seed = { config: { operating_regions: [{ region_name: FAKE.awsRegion }] } };
const REDIS: Seed = { config: { engine_version: '7.0' }, samples: { engine_version: ['7.0', '7.1'] } };
const TABLE_KEYS = ['probe1', 'probe2'];

export const AWS_SEEDS: Seeds = {
  '*': { samples: { region: ['eu-west-1', 'eu-west-2'] }, state: { region: FAKE.awsRegion } },
  aws_alb: BALANCER,
  aws_api_gateway_integration: { samples: { timeout_milliseconds: [1000, 2000] } },
  aws_comprehend_document_classifier: COMPREHEND,
  aws_comprehend_entity_recognizer: COMPREHEND,
  aws_db_instance: { config: { engine: 'mysql' }, samples: { engine: ['mysql', 'postgres'] } },
  // Every attribute must be indexed and every key must be an attribute, so an index holds on to both candidates.
  aws_dynamodb_table: {
    config: {
      billing_mode: 'PAY_PER_REQUEST',
      hash_key: 'probe1',
      attribute: TABLE_KEYS.map((name) => ({ name, type: 'S' })),
      global_secondary_index: [{ name: 'probe', hash_key: 'probe1', range_key: 'probe2', projection_type: 'ALL' }],
    },
  },
  aws_ecr_lifecycle_policy: { samples: { policy: json(expiry(1), expiry(2)) } },
  aws_ecr_repository_creation_template: { samples: { lifecycle_policy: json(expiry(1), expiry(2)) } },
  aws_ecs_service: { config: { force_new_deployment: true } },
  aws_ecs_task_definition: { samples: { container_definitions: json(containers('probe1'), containers('probe2')) } },
  aws_elasticache_cluster: {
    ...REDIS,
    config: { ...REDIS.config, engine: 'redis', num_cache_nodes: 1 },
    variants: [{ engine: 'memcached', engine_version: '1.6.6' }],
  },
  aws_elasticache_global_replication_group: REDIS,
  aws_elasticache_replication_group: REDIS,
  aws_elasticache_serverless_cache: {
    config: { major_engine_version: '7' },
    samples: { major_engine_version: ['7', '8'] },
  },
  aws_lb: BALANCER,
  aws_lightsail_instance: { samples: { availability_zone: [`${FAKE.awsRegion}a`, `${FAKE.awsRegion}b`] } },
  aws_redshift_cluster: { config: { availability_zone_relocation_enabled: true } },
  aws_s3_directory_bucket: { config: { location: [{ name: 'probe' }] } },
  aws_subnet: { variants: [{ assign_ipv6_address_on_creation: true }] },
  aws_timestreaminfluxdb_db_cluster: {
    config: {
      allocated_storage: 20,
      bucket: 'probe',
      organization: 'probe',
      password: 'probe',
      username: 'probe',
      deployment_type: 'MULTI_NODE_READ_REPLICAS',
    },
  },
  aws_vpc_ipam: IPAM,
  aws_vpc_ipam_resource_discovery: IPAM,
};

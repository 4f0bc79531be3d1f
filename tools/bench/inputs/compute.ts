import { type Attributes, each, type Resource, times } from './resource.ts';
import { arn, basics, REGION, type Service, UNSET_TAGS } from './service.ts';

export function taskDefinition(service: Service): Resource {
  const { name, random } = service;
  const environment = times(8, (index) => ({ name: `OPTION_${index}`, value: random.hex(4) }));
  const options = { 'awslogs-group': `/services/${name}`, 'awslogs-region': REGION, 'awslogs-stream-prefix': 'web' };
  const containers = (release: number, filledIn?: Attributes) =>
    JSON.stringify([
      {
        environment,
        image: `registry.example.com/${name}:2.${release}.0`,
        logConfiguration: { logDriver: 'awslogs', options },
        name: 'web',
        portMappings: [{ containerPort: 3000 }],
        ...filledIn,
      },
    ]);
  const revision = 1 + random.below(40);
  const family = arn(service, 'ecs', `task-definition/${name}`);
  const unset = ['execution_role_arn', 'ipc_mode', 'pid_mode', 'task_role_arn'];
  return {
    type: 'aws_ecs_task_definition',
    name: 'web',
    before: {
      ...each(unset, ''),
      ...each(['ephemeral_storage', 'placement_constraints', 'proxy_configuration', 'runtime_platform', 'volume'], []),
      ...each(['enable_fault_injection', 'skip_destroy', 'track_latest'], false),
      ...each(['tags', 'tags_all'], {}),
      arn: `${family}:${revision}`,
      arn_without_revision: family,
      container_definitions: containers(revision, { essential: true, mountPoints: [], volumesFrom: [] }),
      cpu: '512',
      family: name,
      id: name,
      memory: '1024',
      network_mode: 'awsvpc',
      region: REGION,
      requires_compatibilities: ['FARGATE'],
      revision,
    },
    edits: {
      ...each([...unset, 'tags'], null),
      arn: `${family}:${revision + 1}`,
      container_definitions: containers(revision + 1),
      revision: revision + 1,
    },
    unknown: ['arn', 'arn_without_revision', 'enable_fault_injection', 'id', 'revision', 'tags_all'],
    forcesReplacement: 'container_definitions',
    stale: UNSET_TAGS,
  };
}

export function repository(service: Service): Resource {
  return {
    type: 'aws_ecr_repository',
    name: 'images',
    before: {
      ...basics(service, 'ecr', 'repository/'),
      ...each(['force_delete', 'timeouts'], null),
      encryption_configuration: [{ encryption_type: 'AES256', kms_key: '' }],
      image_scanning_configuration: [{ scan_on_push: true }],
      image_tag_mutability: 'IMMUTABLE',
      image_tag_mutability_exclusion_filter: [],
      registry_id: service.account,
      repository_url: `${service.account}.dkr.ecr.${REGION}.amazonaws.com/${service.name}`,
    },
    edits: { image_tag_mutability: 'MUTABLE' },
    stale: UNSET_TAGS,
  };
}

export function logGroup(service: Service): Resource {
  return {
    type: 'aws_cloudwatch_log_group',
    name: 'web',
    before: {
      ...basics(service, 'logs', 'log-group:'),
      ...each(['kms_key_id', 'name_prefix'], ''),
      ...each(['deletion_protection_enabled', 'skip_destroy'], false),
      log_group_class: 'STANDARD',
      retention_in_days: service.random.pick(7, 14, 30),
    },
    edits: { retention_in_days: service.random.pick(60, 90, 365) },
    stale: UNSET_TAGS,
  };
}

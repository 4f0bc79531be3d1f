import type { ResourceChange } from '../model/change-set.ts';
import { memoized } from '../model/collections.ts';

const HOLDS_DATA = new RegExp(
  `^(${[
    'aws_(db_instance|(rds|docdb|neptune|redshift|elasticache|memorydb|msk|dax)_cluster|rds_global_cluster|elasticache_replication_group)',
    'aws_(dynamodb_table(_replica)?|s3_(directory_)?bucket|ebs_volume|efs_file_system|fsx_.*_(file_system|volume)|(ebs|db|db_cluster)_snapshot)',
    'aws_((opensearch|elasticsearch)_domain|kms_(external_)?key|secretsmanager_secret|ecr_repository|(backup|glacier)_vault|cognito_user_pool)',
    'aws_(sqs_queue|kinesis_stream|cloudwatch_log_group|timestreamwrite_table|keyspaces_table|codecommit_repository|redshiftserverless_namespace)',
    'azurerm_(storage_(account|container|share|table|queue|data_lake_gen2_filesystem)|managed_disk|snapshot|key_vault(_key|_secret|_certificate)?)',
    'azurerm_((ms)?sql|mysql|mariadb|postgresql)_(flexible_)?(server|database|server_database|managed_instance)|azurerm_cosmosdb_(account|.*_(database|container|collection))',
    'azurerm_(resource_group|redis_cache|container_registry|log_analytics_workspace|recovery_services_vault|netapp_volume|kusto_(cluster|database)|eventhub|servicebus_queue)',
    'google_(project|sql_database(_instance)?|storage_bucket|compute_((region_)?disk|snapshot)|bigquery_(dataset|table)|(spanner|firestore)_database|(spanner|bigtable|redis|filestore)_instance)',
    'google_(bigtable_table|alloydb_cluster|kms_crypto_key|secret_manager_secret|artifact_registry_repository|pubsub_subscription)',
    'oci_(database_(db_system|database|autonomous_database)|mysql_mysql_db_system|psql_db_system|core_(boot_)?volume|objectstorage_bucket|file_storage_file_system|kms_(key|vault)|nosql_table|vault_secret)',
    'ibm_(database|cloudant|cos_bucket|is_(volume|share)|pi_volume|kms_key)|kubernetes_(persistent_volume(_claim)?|namespace)(_v1)?|github_repository|vault_mount',
    // Other providers name such things alike.
    '(?!aws_|azurerm_|google_|oci_|ibm_)[a-z]+_(\\w+_)?(database|database_cluster|bucket|volume|disk)',
  ].join('|')})$`,
);

const holdsData = memoized((type: string) => HOLDS_DATA.test(type));

/** A database, disk, bucket, queue or key is destroyed, or something that contains them. */
export function losesData({ action, type, mode, oldObject }: ResourceChange): boolean {
  const isDestroyed = action === 'delete' || (action === 'replace' && oldObject !== 'kept');
  return isDestroyed && mode === 'managed' && holdsData(type);
}

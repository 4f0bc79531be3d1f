import { isAt } from '../places.ts';
import type { Rule } from '../rule.ts';
import { isVersionPrefix } from '../spellings.ts';

const CHOSEN_BY_SERVICE =
  /^(aws_(db_instance|rds_cluster\w*|mq_broker|elasticache_\w+|dms_replication_instance)\.engine_version|azurerm_kubernetes_cluster\w*\.(kubernetes_version|(default_node_pool\.)?orchestrator_version)|azurerm_redis_cache\.redis_version|google_container_(cluster\.(min_master|node)_version|node_pool\.version))$/;

export const versionPrefix: Rule = {
  id: 'version-prefix',
  title: 'The service chose the patch release',
  class: 'server-default',
  why: 'The configuration names a release line, and the service reports the release that it runs within that line.',
  where:
    'Engine and Kubernetes versions, where the configured version is the start of the reported one. Pinning a fuller version is real.',
  remedy: 'Upgrade the provider, or write the full version where the service accepts it.',
  assumption: 'Nobody shortened the version in order to move to a newer release.',
  at: (place) => isAt(place, CHOSEN_BY_SERVICE),
  covers({ before, after }, { origin }) {
    if (typeof before !== 'string' || typeof after !== 'string') return false;
    return origin === 'plan' ? isVersionPrefix(after, before) : origin === 'drift' && isVersionPrefix(before, after);
  },
};

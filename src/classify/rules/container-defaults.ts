import { isEmpty, type Value } from '../../model/value.ts';
import { CONTAINER_TYPES, pathInContainer } from '../containers.ts';
import type { Rule } from '../rule.ts';
import { loneValue, priorText, steadySibling } from '../scope.ts';

const DEFAULTS = new Map<string, Value>([
  ['cpu', 0],
  ['essential', true],
  ['user', ''],
  ['workingDirectory', ''],
  ['privileged', false],
  ['readonlyRootFilesystem', false],
  ['interactive', false],
  ['pseudoTerminal', false],
  ['disableNetworking', false],
  ['healthCheck.interval', 30],
  ['healthCheck.retries', 3],
  ['healthCheck.timeout', 5],
  ['healthCheck.startPeriod', 0],
  ['portMappings.protocol', 'tcp'],
  ['mountPoints.readOnly', false],
  ['volumesFrom.readOnly', false],
  ['linuxParameters.initProcessEnabled', false],
  ['networkConfiguration.assignPublicIp', 'DISABLED'],
  ['versionConsistency', 'enabled'],
  ['fargatePlatformConfiguration.platformVersion', 'LATEST'],
]);

/** Only before a name with no host of its own. */
const IMPLIED_IN_IMAGE = /^docker\.io\/(library\/)?(?=[\w-]+(\/|[:@][^/]*$|$))|:latest$/g;

export const containerDefaults: Rule = {
  id: 'container-defaults',
  title: 'A default that the container service fills in',
  class: 'server-default',
  why: 'ECS and Batch store a definition with these values filled in and with empty lists for what was left out. The container runs the same with them and without.',
  where:
    'Container definitions, between an absent member and its default, and the `docker.io/` and `:latest` of an image. `hostPort` only where the network mode shows what the default is.',
  remedy: 'Write the default in the definition, or upgrade the provider.',
  types: CONTAINER_TYPES,
  at: (place) => place.document !== undefined,
  spelling: (text, node) =>
    pathInContainer(node.place) === 'image' ? text.replaceAll(IMPLIED_IN_IMAGE, '') : undefined,
  covers(node, subject) {
    const place = pathInContainer(node.place);
    if (!place || node.role !== 'entry' || (node.difference !== 'added' && node.difference !== 'removed')) return false;
    const value = loneValue(node);
    if (isEmpty(value) || DEFAULTS.get(place) === value) return true;
    if (place !== 'portMappings.hostPort') return false;
    const mode = priorText(subject, 'network_mode');
    return mode === 'awsvpc' || mode === 'host' ? value === steadySibling(node, 'containerPort') : value === 0;
  },
};

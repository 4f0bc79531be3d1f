import type { Rule } from '../rule.ts';
import { isAttribute } from '../scope.ts';

/** Other names that end so hold paths. */
const REGIONS = /^((linked_redis_cache|target_resource|remote_volume|firewall|cognitive_service|fabric)_)?locations?$/;

export const azureLocation: Rule = {
  id: 'azure-location',
  title: 'Same Azure region',
  class: 'cosmetic',
  why: 'Azure takes `West Europe` and `westeurope` for one region.',
  where: 'Locations of Azure resources.',
  remedy: 'Write the location as the state has it.',
  types: /^(azurerm|azapi)_/,
  spelling: (text, node) => (isAttribute(node, REGIONS) ? text.toLowerCase().replaceAll(' ', '') : undefined),
};

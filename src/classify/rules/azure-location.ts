import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';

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
  at: (place) => isAttribute(place, REGIONS),
  spelling: (text) => text.toLowerCase().replaceAll(' ', ''),
};

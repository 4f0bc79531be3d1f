import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';

const ENUMS = new Map([
  ['aws', /^(protocol|instance_protocol|lb_protocol|engine|apply_method|(preferred_)?maintenance_window)$/],
  [
    'azurerm',
    /^(.*_)?(protocol|tier|sku|sku_name|vm_size|kind|direction|access|caching|action|allocation(_method)?|replication_type|account_type|os_type|license_type|create_option)$/,
  ],
  ['google', /^(protocol|ip_protocol|location|storage_class)$/],
]);

export const enumCase: Rule = {
  id: 'enum-case',
  title: 'Same choice, another case',
  class: 'cosmetic',
  why: 'The value is one of a fixed set of words, which the API reads in any case.',
  where: 'Protocols, engines, SKUs, tiers and the like on AWS, Azure and Google. Not names, tags or patterns.',
  remedy: 'Write the word in the case that the state has.',
  at(place, provider) {
    const names = ENUMS.get(provider);
    return names !== undefined && isAttribute(place, names);
  },
  spelling: (text) => (/^[\w:-]+$/.test(text) ? text.toLowerCase() : undefined),
};

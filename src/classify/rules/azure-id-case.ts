import { inDocument } from '../parsed.ts';
import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';

const RESOURCE_ID = /^\/(subscriptions\/[\w-]+|providers\/microsoft\.\w+)(\/[^/\s]+)*$/i;
const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

export const azureIdCase: Rule = {
  id: 'azure-id-case',
  title: 'Same Azure id, another case',
  class: 'cosmetic',
  why: 'Azure Resource Manager ignores case in resource ids, resource group names and GUIDs, and often returns another case than it was given.',
  where: 'Ids and resource group names in Azure resources and their documents. Not tags or app settings.',
  remedy: 'Write the id in the case that the state has.',
  types: /^(azurerm_|azapi_|azuread_|$)/,
  spelling(text, node, subject) {
    const isId = RESOURCE_ID.test(text)
      ? node.place.isSchemaValue ||
        inDocument(node.place) ||
        (subject.resource.provider === 'azapi' && node.names[0] === 'body')
      : isAttribute(node.place, GUID.test(text) ? /_ids?$/ : /(^|_)resource_group(_name)?$/);
    return isId ? text.toLowerCase() : undefined;
  },
};

import { edit, testRule } from '../../testing/rule-tester.ts';
import { azureIdCase } from './azure-id-case.ts';

const id = '/subscriptions/0000/resourceGroups/RG/providers/Microsoft.Network/virtualNetworks/Hub';

testRule(azureIdCase, {
  noise: {
    'an id': edit('azurerm_subnet_route_table_association', 'subnet_id', id, id.toLowerCase()),
    'a group': edit('azurerm_managed_disk', 'resource_group_name', 'RG', 'rg'),
  },
  real: {
    'a tag': edit('azurerm_managed_disk', 'tags', { source: id }, { source: id.toLowerCase() }),
    'a blob': edit('azurerm_storage_blob', 'name', 'Report', 'report'),
  },
});

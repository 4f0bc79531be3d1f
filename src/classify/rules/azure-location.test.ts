import { edit, testRule } from '../../testing/rule-tester.ts';
import { azureLocation } from './azure-location.ts';

testRule(azureLocation, {
  noise: {
    'a display name': edit('azapi_resource', 'location', 'West Europe', 'westeurope'),
  },
  real: {
    'another region': edit('azapi_resource', 'location', 'East US', 'eastus2'),
    'a path': edit('azurerm_static_web_app', 'app_location', '/App', '/app'),
  },
});

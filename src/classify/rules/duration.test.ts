import { edit, testRule } from '../../testing/rule-tester.ts';
import { duration } from './duration.ts';

testRule(duration, {
  noise: {
    units: edit('acme_job', 'timeout', '1h30m0s', '90m'),
    'ISO 8601': edit('azurerm_servicebus_queue', 'lock_duration', 'PT1M', 'PT60S'),
    'Vault seconds': edit('vault_pki_secret_backend_role', 'ttl', '3600', '1h'),
  },
  real: {
    'a month': edit('azurerm_servicebus_queue', 'lock_duration', 'PT1M', 'P1M'),
    'a number in unknown units': edit('acme_job', 'timeout', '3600', '1h'),
  },
});

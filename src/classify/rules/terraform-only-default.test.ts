import { edit, testRule } from '../../testing/rule-tester.ts';
import { terraformOnlyDefault } from './terraform-only-default.ts';

testRule(terraformOnlyDefault, {
  noise: {
    'after an import': edit('aws_secretsmanager_secret', 'recovery_window_in_days', null, 30),
  },
  real: {
    'another value': edit('aws_secretsmanager_secret', 'recovery_window_in_days', null, 0),
    'a default that the cloud stores': edit('aws_lb', 'idle_timeout', null, 60),
    'a setting of Flux': edit(
      'azurerm_kubernetes_flux_configuration',
      'kustomizations',
      [{ name: 'a' }],
      [{ name: 'a', wait: true }],
    ),
  },
});

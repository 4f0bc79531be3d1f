import { edit, testRule } from '../../testing/rule-tester.ts';
import { nameCase } from './name-case.ts';

testRule(nameCase, {
  noise: {
    'a parameter group': edit('aws_db_instance', 'parameter_group_name', 'main', 'Main'),
    'a role': edit('azurerm_role_assignment', 'role_definition_name', 'Reader', 'reader'),
  },
  real: {
    'a user name': edit('aws_db_instance', 'username', 'admin', 'Admin'),
  },
});

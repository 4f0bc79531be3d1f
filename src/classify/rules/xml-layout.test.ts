import { edit, testRule } from '../../testing/rule-tester.ts';
import { xmlLayout } from './xml-layout.ts';

const type = 'azurerm_api_management_api_policy';

testRule(xmlLayout, {
  noise: {
    tabs: edit(type, 'xml_content', '<a>\n\t<b />\n</a>', '<a>\n  <b/>\n</a>\n'),
  },
  real: {
    'text in an element': edit(type, 'xml_content', '<a>x y</a>', '<a>x  y</a>'),
  },
});

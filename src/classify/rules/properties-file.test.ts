import { edit, testRule } from '../../testing/rule-tester.ts';
import { propertiesFile } from './properties-file.ts';

const properties = (before, after) => edit('aws_msk_configuration', 'server_properties', before, after);

testRule(propertiesFile, {
  noise: {
    layout: properties('a.b=1\nc=2\n', '# why\nc = 2\na.b = 1'),
  },
  real: {
    'a key set twice': properties('a=1\na=2', 'a=2\na=1'),
    'values that change places': properties('a=1\nb=2', 'b=1\na=2'),
  },
});

import { editJson, testRule } from '../../testing/rule-tester.ts';
import { dynamodbItem } from './dynamodb-item.ts';

const change = (before, after) => editJson('aws_dynamodb_table_item', 'item', { x: before }, { x: after });

testRule(dynamodbItem, {
  noise: {
    'a set': change({ SS: ['a', 'b'] }, { SS: ['b', 'a'] }),
    'a number': change({ N: '1.50' }, { N: '1.5' }),
  },
  real: {
    'a list': change({ L: [{ S: 'a' }, { S: 'b' }] }, { L: [{ S: 'b' }, { S: 'a' }] }),
    'a string': change({ S: '1.50' }, { S: '1.5' }),
  },
});

import { describe, expect, it } from 'vitest';
import { factsFromSchema } from './schema-facts.ts';

const secret = { type: 'string', optional: true, sensitive: true };
const facts = factsFromSchema({
  provider_schemas: {
    'registry.terraform.io/acme/widgets': {
      resource_schemas: {
        widgets_old: {
          block: {
            attributes: {
              id: { type: 'string', optional: true, computed: true },
              rules: { type: ['set', ['object', { port: 'number' }]], optional: true, computed: true },
            },
            block_types: { login: { nesting_mode: 'list', min_items: 1, block: { attributes: { secret } } } },
          },
        },
        widgets_new: {
          block: {
            attributes: {
              id: { type: 'string', computed: true },
              login: { nested_type: { nesting_mode: 'single', attributes: { secret } }, required: true },
            },
          },
        },
      },
      data_source_schemas: {
        widgets_key: { block: { block_types: { login: { nesting_mode: 'set', block: { attributes: { secret } } } } } },
      },
    },
  },
}).get('widgets');

describe('factsFromSchema', () => {
  it('tells blocks from nested attributes, and claims nothing of replacement', () => {
    expect(facts.typeNames()).toEqual(['widgets_old', 'widgets_new']);
    expect(facts.type('widgets_old').attributes.get('login')).toMatchObject({
      shape: 'list',
      block: true,
      required: true,
      replace: 'unknown',
    });
    const nested = facts.type('widgets_new').attributes.get('login');
    expect(nested).toMatchObject({ shape: 'object', block: false });
    expect(nested.attributes.get('secret').sensitive).toBe(true);
  });

  it("doesn't take the members of a configurable object for computed", () => {
    const rules = facts.type('widgets_old').attributes.get('rules');
    expect(rules).toMatchObject({ shape: 'set', computed: true });
    expect(rules.attributes.get('port')).toMatchObject({ shape: 'number', configurable: true, computed: false });
  });

  it('recognises SDKv2 by its implicit id', () => {
    expect(facts.type('widgets_old').sdkV2).toBe(true);
    expect(facts.type('widgets_new').sdkV2).toBe(false);
  });

  it('lists what is sensitive in a data source', () => {
    expect(facts.sensitiveData('widgets_key')).toEqual(['login.secret']);
    expect(facts.sensitiveData('widgets_other')).toEqual([]);
  });

  it.each([null, [], { provider_schemas: null }, { resource_changes: [] }])('refuses %j', (json) => {
    expect(() => factsFromSchema(json)).toThrow('terraform providers schema -json');
  });
});

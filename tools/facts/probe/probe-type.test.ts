import { describe, expect, it } from 'vitest';
import { typeFacts } from '../../../src/knowledge/schema-facts.ts';
import { conclude } from '../conclude.ts';
import { probeType } from './probe-type.ts';

const optional = (type) => ({ type, optional: true });
const schema = {
  attributes: {
    id: { type: 'string', optional: true, computed: true },
    name: { type: 'string', required: true },
    tier: optional('string'),
    size: optional('number'),
    iops: optional('number'),
    script: optional('string'),
    replace_on_script: optional('bool'),
    ignored: optional('string'),
    region: optional('string'),
  },
  block_types: { key: { nesting_mode: 'list', max_items: 1, block: { attributes: { label: optional('string') } } } },
};

const provider = {
  validate: async (_, { tier }) =>
    [null, 'slow', 'fast'].includes(tier)
      ? []
      : [{ path: ['tier'], text: 'expected tier to be one of ["slow" "fast"]' }],
  async plan(_, prior, proposed) {
    const state = { ...proposed, tier: proposed.tier ?? 'slow', region: proposed.region ?? 'probe-region' };
    state.name = state.name.toLowerCase();
    if (prior) state.ignored = prior.ignored;
    const problems = state.iops && state.tier !== 'fast' ? [{ path: [], text: 'iops needs another tier' }] : [];
    const forced = prior && {
      name: true,
      size: state.size !== null && state.size < prior.size,
      script: state.replace_on_script,
      key: state.key.length !== prior.key.length,
    };
    const replacePaths = Object.keys(forced ?? {})
      .filter((name) => forced[name])
      .map((name) => [name]);
    return { problems, state, replacePaths, sdkV2: true };
  },
};

describe('probeType', async () => {
  const { attributes } = conclude(typeFacts(schema), await probeType(provider, 'x_disk', schema, {}));

  it.each([
    ['name', 'forces replacement, in any case', { replace: 'yes', equal: ['case'] }],
    ['tier', 'is an enum with a default', { replace: 'no', default: 'slow', equal: [] }],
    ['size', 'may grow but not shrink', { replace: 'conditional', replaceWhen: ['shrinks'] }],
    ['iops', 'is allowed only beside another setting', { replace: 'no' }],
    ['script', 'hangs on a sibling', { replace: 'conditional', replaceWhen: [] }],
    ['ignored', 'never moves', { replace: 'unknown', equal: [] }],
    ['key', 'forces replacement by being added', { replace: 'yes' }],
  ])('finds that %s %s', (name, _, expected) => {
    expect(attributes.get(name)).toMatchObject(expected);
  });

  it('answers for what is inside a block apart from the block', () => {
    expect(attributes.get('key').attributes.get('label').replace).toBe('no');
  });

  it("drops a default that comes from the probe's own configuration", () => {
    expect(attributes.get('region').default).toBeUndefined();
  });

  it('learns nothing of a type that the provider refuses', async () => {
    const refusing = { ...provider, plan: async () => ({ problems: [{ path: [], text: 'No.' }], sdkV2: false }) };
    expect(await probeType(refusing, 'x_disk', schema, {})).toEqual({ refusal: 'No.', attributes: {} });
  });
});

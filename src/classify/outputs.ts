import type { OutputChange, ResourceChange } from '../model/change-set.ts';
import type { TypeFacts } from '../model/facts.ts';

/** An output is classed as a resource with one attribute, which may hold anything. */
export const OUTPUT_FACTS: TypeFacts = {
  sdkV2: false,
  attributes: new Map([
    [
      'value',
      {
        shape: 'dynamic',
        block: false,
        configurable: true,
        required: true,
        computed: false,
        sensitive: false,
        replace: 'no',
        replaceWhen: [],
        equal: [],
      },
    ],
  ]),
};

export function asResource({ name, before, after, ...rest }: OutputChange): ResourceChange {
  const wrap = (value: OutputChange['before']) => (value === undefined ? undefined : { value });
  return {
    ...rest,
    address: `output.${name}`,
    module: '',
    mode: 'managed',
    type: 'output',
    provider: '',
    before: wrap(before),
    after: wrap(after),
  };
}

import { typeFacts } from '../../src/knowledge/schema-facts.ts';
import { conclude } from './conclude.ts';
import type { GatheredFacts } from './pack.ts';

/** Terraform's own provider has no binary to ask, and one resource type, which it has had since 1.4. */
export function builtinFacts(): GatheredFacts {
  const argument = { type: 'dynamic', optional: true } as const;
  const attributes = {
    id: { type: 'string', computed: true },
    input: argument,
    output: { type: 'dynamic', computed: true },
    triggers_replace: argument,
  } as const;
  const terraformData = conclude(typeFacts({ attributes }), {
    attributes: {
      input: { replaced: [], updated: ['changed'], equal: [] },
      triggers_replace: { replaced: ['changed'], updated: [], equal: [] },
    },
  });
  return { version: '1.4.0', types: new Map([['terraform_data', terraformData]]), sensitiveData: new Map() };
}

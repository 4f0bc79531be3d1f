import type { AttributeFacts, TypeFacts } from '../../src/model/facts.ts';
import type { Value } from '../../src/model/value.ts';
import { FAKE } from './fakes.ts';
import type { Finding, TypeFindings } from './probe/findings.ts';
import type { Seed } from './seeds/seed.ts';

type Attributes = TypeFacts['attributes'];

/** Adds what a probe found to what the schema says. */
export function conclude(schema: TypeFacts, findings: TypeFindings, conditional: Seed['conditional'] = {}): TypeFacts {
  const sdkV2 = findings.sdkV2 ?? schema.sdkV2;
  const concludeAll = (attributes: Attributes, prefix: string, inSet: boolean): Attributes => {
    const concluded = [...attributes].map(([name, facts]): [string, AttributeFacts] => {
      const path = prefix + name;
      const children = facts.attributes && concludeAll(facts.attributes, `${path}.`, inSet || facts.shape === 'set');
      // Timeouts are read by the SDK, and never reach the provider's planning.
      const found: Partial<AttributeFacts> = /^timeouts\b/.test(path)
        ? { replace: 'no' }
        : fromFinding(findings.attributes[path]);
      if (Object.hasOwn(conditional, path))
        Object.assign(found, { replace: 'conditional', replaceWhen: conditional[path] });
      return [name, { ...facts, ...found, ...(children && { attributes: children }) }];
    });
    return new Map(sdkV2 && inSet ? doubtUpdatesInSet(concluded) : concluded);
  };
  return { sdkV2, attributes: concludeAll(schema.attributes, '', false) };
}

function fromFinding(finding: Finding | undefined): Partial<AttributeFacts> {
  if (!finding) return {};
  return {
    ...replacement(finding),
    equal: [...new Set(finding.equal)],
    ...(finding.computed && { computed: true }),
    ...(finding.default !== undefined && !isOurs(finding.default) && { default: finding.default as Value }),
  };
}

function replacement({ replaced, updated }: Finding): Partial<AttributeFacts> {
  if (replaced.length === 0) return { replace: updated.length > 0 ? 'no' : 'unknown' };
  if (updated.length === 0) return { replace: 'yes' };
  const hangsOnMore = replaced.some((edit) => updated.includes(edit));
  return { replace: 'conditional', replaceWhen: hangsOnMore ? [] : replaced };
}

/** SDKv2 sees an edited element of a set as a new one, which forces replacement if a sibling that does is set. */
export function doubtUpdatesInSet(siblings: [string, AttributeFacts][]): [string, AttributeFacts][] {
  if (!siblings.some(([, facts]) => facts.replace === 'yes')) return siblings;
  return siblings.map(([name, facts]) => [name, facts.replace === 'no' ? { ...facts, replace: 'conditional' } : facts]);
}

function isOurs(value: unknown): boolean {
  const text = JSON.stringify(value);
  return Object.values(FAKE).some((fake) => text.includes(fake));
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { typeFacts, type ProviderSchema } from '../../src/knowledge/schema-facts.ts';
import { Checkpoints } from './checkpoint.ts';
import { conclude } from './conclude.ts';
import { findProvider, readSchema } from './installed.ts';
import { sensitiveDataOf, type GatheredFacts } from './pack.ts';
import { RunningProvider } from './plugin/provider.ts';
import { startStub, type Stub } from './plugin/stub.ts';
import { fieldsOf } from './probe/fields.ts';
import type { TypeFindings } from './probe/findings.ts';
import { probeType } from './probe/probe-type.ts';
import { whole } from './probe/values.ts';
import { SETUPS } from './providers.ts';
import { seedFor } from './seeds/index.ts';

export interface BinaryOptions {
  plugins: string;
  terraform: string;
  /** Probe these types, again if need be, and no others. */
  types?: RegExp;
}

export async function factsFromBinary(name: string, options: BinaryOptions): Promise<GatheredFacts> {
  const { binary, address, version } = findProvider(options.plugins, name);
  const cache = join('.cache', 'facts', `${name}-${version}`);
  const schemas = new Checkpoints<ProviderSchema>(cache);
  const findings = new Checkpoints<TypeFindings>(join(cache, 'types'));
  const home = mkdtempSync(join(tmpdir(), 'plansift-facts-'));
  const schema =
    schemas.get('schema') ?? schemas.set('schema', readSchema(options.terraform, options.plugins, name, address, home));
  const resources = Object.entries(schema.resource_schemas ?? {});

  const stub = await startStub(home);
  const provider = configuredProvider(name, binary, schema, stub, home);
  try {
    for (const [type, { block }] of resources) {
      if (options.types ? !options.types.test(type) : findings.get(type)) continue;
      const { refusal } = findings.set(type, await probeType(provider, type, block, seedFor(name, type)));
      console.log(refusal ? `${type}: ${refusal.split('\n')[0]}` : type);
    }
  } finally {
    provider.stop();
    stub.stop();
    rmSync(home, { recursive: true });
  }

  const types = resources.map(
    ([type, { block }]) =>
      [
        type,
        conclude(typeFacts(block), findings.get(type) ?? { attributes: {} }, seedFor(name, type).conditional),
      ] as const,
  );
  const sources = Object.entries(schema.data_source_schemas ?? {}).map(
    ([source, { block }]) => [source, typeFacts(block)] as const,
  );
  return { version, types: new Map(types), sensitiveData: sensitiveDataOf(new Map(sources)) };
}

function configuredProvider(
  name: string,
  binary: string,
  schema: ProviderSchema,
  stub: Stub,
  home: string,
): RunningProvider {
  const block = schema.provider?.block ?? {};
  const { config = {}, environment } = SETUPS[name]?.(stub, block) ?? {};
  const confined = {
    HOME: home,
    TMPDIR: home,
    HTTP_PROXY: stub.url,
    HTTPS_PROXY: stub.url,
    SSL_CERT_FILE: stub.certificateFile,
  };
  const quiet = { [`TF_LOG_PROVIDER_${name.toUpperCase()}`]: 'off' };
  return new RunningProvider(binary, { ...confined, ...quiet, ...environment }, whole(fieldsOf(block), config));
}

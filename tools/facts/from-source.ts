import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TypeFacts } from '../../src/model/facts.ts';
import { sensitiveDataOf, type GatheredFacts } from './pack.ts';
import { indexGoFolder } from './source/go-index.ts';
import { GoReader } from './source/go-values.ts';
import { resourceFacts } from './source/sdk-schema.ts';

/** Reads a checkout of IBM-Cloud/terraform-provider-ibm. */
export function factsFromIbmSource(checkout: string): GatheredFacts {
  const version = /Version = "([^"]+)"/.exec(readFileSync(join(checkout, 'version', 'version.go'), 'utf8'))?.[1];
  const reader = new GoReader(indexGoFolder(join(checkout, 'ibm')));
  const [, dataSources, resources] =
    reader.index.get('provider.Provider')?.split(/DataSourcesMap:|ResourcesMap:/) ?? [];
  if (!version || !dataSources || !resources) throw new Error(`${checkout} isn't laid out as the IBM provider is.`);
  return {
    version,
    types: registered(reader, resources),
    sensitiveData: sensitiveDataOf(registered(reader, dataSources)),
  };
}

function registered(reader: GoReader, registry: string): Map<string, TypeFacts> {
  const types = new Map<string, TypeFacts>();
  for (const [, type = '', builder = ''] of registry.matchAll(/^\s*"(\w+)":.*?(\w+\.\w+)\(\)/gm)) {
    const resource = reader.declared(builder);
    if (resource instanceof Map && resource.get('Schema') instanceof Map)
      types.set(type, resourceFacts(reader, resource));
    else console.log(`${type}: its schema can't be read`);
  }
  return types;
}

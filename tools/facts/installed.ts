import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { providerSchemas, type ProviderSchema } from '../../src/knowledge/schema-facts.ts';

export interface Installed {
  binary: string;
  address: string;
  version: string;
}

/** Looks in a folder laid out as Terraform's `-plugin-dir` is: HOST/NAMESPACE/NAME/VERSION/PLATFORM/BINARY. */
export function findProvider(plugins: string, name: string): Installed {
  const files = readdirSync(plugins, { recursive: true, encoding: 'utf8' });
  const found = files.filter(
    (file) => basename(file).startsWith(`terraform-provider-${name}_v`) && file.split(sep).length === 6,
  );
  const [file] = found;
  if (!file || found.length > 1)
    throw new Error(`${plugins} must hold one release of ${name}, but holds ${found.length}.`);
  const [host, namespace, , version = ''] = file.split(sep);
  return { binary: resolve(plugins, file), address: `${host}/${namespace}/${name}`, version };
}

export function readSchema(
  terraform: string,
  plugins: string,
  name: string,
  address: string,
  folder: string,
): ProviderSchema {
  const configuration = { terraform: { required_providers: { [name]: { source: address } } } };
  writeFileSync(join(folder, 'main.tf.json'), JSON.stringify(configuration));
  const env = { PATH: process.env.PATH, HOME: folder, CHECKPOINT_DISABLE: '1' };
  const run = (...args: string[]) =>
    execFileSync(terraform, args, { cwd: folder, env, encoding: 'utf8', maxBuffer: Infinity });
  run('init', `-plugin-dir=${resolve(plugins)}`);
  const schema = providerSchemas(JSON.parse(run('providers', 'schema', '-json'))).get(name);
  if (!schema) throw new Error(`Terraform gave no schema for ${name}.`);
  return schema;
}

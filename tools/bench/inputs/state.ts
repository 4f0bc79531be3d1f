import { type Attributes, moduleOf, PROVIDER_CONFIG, type Resource, TERRAFORM_VERSION } from './resource.ts';

export function stateFile(resources: Resource[], serial: number, sideOf: (resource: Resource) => Attributes): string {
  const stored = (resource: Resource) => ({
    module: moduleOf(resource),
    mode: 'managed',
    type: resource.type,
    name: resource.name,
    provider: PROVIDER_CONFIG,
    instances: [
      {
        schema_version: 0,
        attributes: sideOf(resource),
        sensitive_attributes: (resource.sensitive ?? []).map((value) => [{ type: 'get_attr', value }]),
        private: 'bnVsbA==',
      },
    ],
  });
  const header = { version: 4, terraform_version: TERRAFORM_VERSION, serial, lineage: 'bench', outputs: {} };
  return JSON.stringify({ ...header, resources: resources.map(stored) }, null, 2);
}

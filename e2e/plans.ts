interface Change {
  address: string;
  before: object;
  after: object | null;
  importing?: { id: string };
  actions?: string[];
}

/** Plan JSON for shapes that no recorded run has. */
export function planOf(changes: Change[]): string {
  const resource_changes = changes.map(({ address, ...change }) => {
    const [, module_address, type, name] = /^(?:(.*)\.)?(\w+)\.(\w+)(?:\[\d+\])?$/.exec(address) ?? [];
    return {
      address,
      module_address,
      mode: 'managed',
      type,
      name,
      provider_name:
        type === 'terraform_data' ? 'terraform.io/builtin/terraform' : 'registry.terraform.io/hashicorp/aws',
      change: { actions: ['update'], ...change, after_unknown: {}, before_sensitive: {}, after_sensitive: {} },
    };
  });
  return JSON.stringify({ format_version: '1.2', terraform_version: '1.15.5', planned_values: {}, resource_changes });
}

/** No two of its changes are alike. */
export function largePlan(size: number): string {
  return planOf(
    Array.from({ length: size }, (_, index) => ({
      address: `terraform_data.example[${index}]`,
      before: { [`setting_${index}`]: false },
      after: { [`setting_${index}`]: true },
    })),
  );
}

export const LONG_ADDRESS = `${'module.a_module_with_a_long_name["eu-central-1"].'.repeat(4)}terraform_data.example`;

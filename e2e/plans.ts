interface Update {
  address: string;
  before: object;
  after: object;
}

/** Plan JSON for shapes that no recorded run has. */
export function planOf(updates: Update[]): string {
  const resource_changes = updates.map(({ address, before, after }) => ({
    address,
    module_address: /^(.*)\.terraform_data\./.exec(address)?.[1],
    mode: 'managed',
    type: 'terraform_data',
    name: 'example',
    provider_name: 'terraform.io/builtin/terraform',
    change: { actions: ['update'], before, after, after_unknown: {}, before_sensitive: {}, after_sensitive: {} },
  }));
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

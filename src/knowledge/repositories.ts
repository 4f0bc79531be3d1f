const OWNERS = new Map(
  Object.entries({
    oci: 'oracle',
    ibm: 'IBM-Cloud',
    azapi: 'Azure',
    cloudflare: 'cloudflare',
    github: 'integrations',
    datadog: 'DataDog',
    grafana: 'grafana',
    okta: 'okta',
    ...Object.fromEntries(
      ['aws', 'azurerm', 'azuread', 'google', 'kubernetes', 'helm', 'vault'].map((name) => [name, 'hashicorp']),
    ),
  }),
);

export const HOSTED_PROVIDERS = [...OWNERS.keys()].sort();

/** The address of a provider's repository, where it is known. */
export function repositoryOf(provider: string): string | undefined {
  const owner = OWNERS.get(provider);
  return owner && `https://github.com/${owner}/terraform-provider-${provider}`;
}

import { providerOfType } from '../model/address.ts';

const SOURCE_ADDRESS = /\/([\w-]+)(?:"\](?:\.[\w-]+)?)?$/;
const LEGACY_ADDRESS = /^(?:(?:.*\.)?provider\.)?([\w-]+)(?:\.[\w-]+)?$/;

let last: { address?: string; name?: string } = {};

/** From `registry.terraform.io/hashicorp/aws`, `provider["…/aws"].alias`, or 0.12's `provider.aws.alias` and `aws`. */
export function providerName(address: string | undefined, type = ''): string {
  // Most resources have the provider of the one before.
  if (address !== last.address)
    last = { address, name: address && (SOURCE_ADDRESS.exec(address) ?? LEGACY_ADDRESS.exec(address))?.[1] };
  const { name } = last;
  if (!name) return providerOfType(type);
  return name === 'google-beta' ? 'google' : name;
}

/** Both tools write `terraform_version`; only the registry that providers come from tells them apart. */
export function toolName(version: unknown, providerAddresses: Iterable<string | undefined>): string {
  const isOpenTofu = [...providerAddresses].some((address) => address?.includes('registry.opentofu.org/'));
  const name = isOpenTofu ? 'OpenTofu' : 'Terraform';
  return typeof version === 'string' && /^\d+\.\d+\.\d+[\w.+-]{0,30}$/.test(version) ? `${name} ${version}` : name;
}

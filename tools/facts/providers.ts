import type { BlockSchema } from '../../src/knowledge/schema-facts.ts';
import { FAKE } from './fakes.ts';
import type { Stub } from './plugin/stub.ts';
import type { DataMap } from './probe/data.ts';

export interface Setup {
  config?: DataMap;
  environment?: Record<string, string>;
}

/** How to configure each provider with fake credentials, so that it talks to the stub alone. */
export const SETUPS: Record<string, (stub: Stub, schema: BlockSchema) => Setup> = {
  aws: (stub) => ({
    config: {
      access_key: FAKE.word,
      secret_key: FAKE.word,
      region: FAKE.awsRegion,
      max_retries: 1,
      skip_credentials_validation: true,
      skip_metadata_api_check: 'true',
      skip_region_validation: true,
      skip_requesting_account_id: true,
    },
    environment: { AWS_ENDPOINT_URL: stub.url, AWS_EC2_METADATA_DISABLED: 'true' },
  }),
  azuread: (stub) => ({ config: azureLogin(stub) }),
  azurerm: (stub) => ({
    config: {
      ...azureLogin(stub),
      subscription_id: FAKE.uuid,
      resource_provider_registrations: 'none',
      features: [{}],
    },
    environment: { ARM_PROVIDER_ENHANCED_VALIDATION: 'false' },
  }),
  google: (stub, schema) => ({
    config: { ...googleEndpoints(stub, schema), ...googleLogin(stub) },
    environment: { GCE_METADATA_HOST: new URL(stub.url).host },
  }),
  helm: (stub) => ({ config: { kubernetes: { host: stub.url } } }),
  kubernetes: (stub) => ({ config: { host: stub.url } }),
  local: () => ({}),
  null: () => ({}),
  oci: (stub) => ({
    config: {
      auth: 'ApiKey',
      tenancy_ocid: 'ocid1.tenancy.oc1..probe',
      user_ocid: 'ocid1.user.oc1..probe',
      fingerprint: '00:00',
      private_key: stub.privateKey,
      region: 'af-johannesburg-1',
      disable_auto_retries: true,
    },
    environment: { domain_name_override: 'probe.invalid' },
  }),
  random: () => ({}),
  time: () => ({}),
  tls: () => ({}),
};

function azureLogin(stub: Stub): DataMap {
  const otherWays = { use_cli: false, use_msi: false, use_oidc: false };
  return {
    metadata_host: stub.tlsHost,
    tenant_id: FAKE.uuid,
    client_id: FAKE.uuid,
    client_secret: FAKE.word,
    ...otherWays,
  };
}

/** Outside its default universe the provider doesn't look the user up at a hard-coded URL. */
function googleLogin(stub: Stub): DataMap {
  const universe = { universe_domain: 'probe.invalid' };
  const key = {
    type: 'service_account',
    client_email: 'probe@probe.invalid',
    private_key: stub.privateKey,
    token_uri: `${stub.url}/token`,
    ...universe,
  };
  const place = { project: 'probe-project', region: FAKE.googleRegion, zone: `${FAKE.googleRegion}-a` };
  return { credentials: JSON.stringify(key), ...universe, ...place };
}

function googleEndpoints(stub: Stub, schema: BlockSchema): DataMap {
  const names = Object.keys(schema.attributes ?? {}).filter((name) => name.endsWith('_custom_endpoint'));
  return Object.fromEntries(names.map((name) => [name, `${stub.url}/v1/`]));
}

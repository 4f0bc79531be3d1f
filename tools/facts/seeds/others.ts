import { resolve } from 'node:path';
import type { Seed, Seeds } from './seed.ts';

/** Helm loads the chart to plan a release. */
const CHART = resolve(import.meta.dirname, 'chart');
const PERMISSIONS: Seed = { samples: { file_permission: ['0600', '0644'], directory_permission: ['0750', '0755'] } };
const UNIFIED_GROUP: Seed = {
  variants: [{ types: ['Unified'], mail_enabled: true, mail_nickname: 'probe' }],
  conditional: { visibility: [] },
};
const VOLUME_CLAIM: Seed = { conditional: { 'spec.resources.requests': [] } };
const TIMED: Seed = { state: { id: '2041-01-01T00:00:00Z' } };

/** A change of key or request replaces a certificate only if the state holds it as PEM. */
const PEMS = [1, 2].map((n) => `-----BEGIN PROBE-----\nprobe${n}\n-----END PROBE-----\n`);
const SIGNED: Seed = {
  samples: { private_key_pem: PEMS, ca_private_key_pem: PEMS, ca_cert_pem: PEMS, cert_request_pem: PEMS },
};

export const OTHER_SEEDS: Seeds = {
  azuread_group: UNIFIED_GROUP,
  azuread_group_without_members: UNIFIED_GROUP,
  helm_release: { samples: { chart: [CHART, `${CHART}/.`], version: ['1.0.0-probe', 'v1.0.0-probe'] } },
  kubernetes_persistent_volume_claim: VOLUME_CLAIM,
  kubernetes_persistent_volume_claim_v1: VOLUME_CLAIM,
  local_file: PERMISSIONS,
  local_sensitive_file: PERMISSIONS,
  oci_core_instance: { conditional: { metadata: [], 'platform_config.is_symmetric_multi_threading_enabled': [] } },
  oci_marketplace_publication: { config: { support_contacts: [{ name: 'probe' }] } },
  time_offset: { ...TIMED, config: { offset_days: 1, base_rfc3339: '2041-01-01T00:00:00Z' } },
  time_rotating: {
    config: { rotation_days: 1 },
    state: { ...TIMED.state, rfc3339: '2041-01-01T00:00:00Z', rotation_rfc3339: '2051-01-01T00:00:00Z' },
  },
  time_sleep: TIMED,
  time_static: TIMED,
  tls_cert_request: SIGNED,
  tls_locally_signed_cert: SIGNED,
  tls_self_signed_cert: SIGNED,
};

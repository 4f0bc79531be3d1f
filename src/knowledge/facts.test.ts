import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readFacts } from './facts.ts';

const FOLDER = 'public/knowledge/facts';
const load = (provider) => readFacts(JSON.parse(readFileSync(`${FOLDER}/${provider}.json`, 'utf8')));

function factsAt(dotted) {
  const [type, ...names] = dotted.split('.');
  return names.reduce((facts, name) => facts.attributes.get(name), load(type.split('_')[0]).type(type));
}

describe('readFacts', () => {
  const facts = readFacts({
    version: '1.2.3',
    types: { x_disk: 'SDKv2 size:n?cC< note:s?N="a\\u0020b=c" key:lB!Y @k', x_new: 'name:s!YI.' },
    shared: { '@k': 'secret:s?* inner:oB? { }' },
    sensitiveData: { x_key: ['secret'] },
  });

  it('unpacks flags, defaults and shared children', () => {
    const { sdkV2, attributes } = facts.type('x_disk');
    expect(sdkV2).toBe(true);
    expect(attributes.get('size')).toMatchObject({
      shape: 'number',
      computed: true,
      replace: 'conditional',
      replaceWhen: ['shrinks'],
    });
    expect(attributes.get('note')).toMatchObject({ replace: 'no', default: 'a b=c', computed: false });
    expect(attributes.get('key')).toMatchObject({ block: true, required: true, configurable: true, replace: 'yes' });
    expect(attributes.get('key').attributes.get('secret')).toMatchObject({ sensitive: true, replace: 'unknown' });
    expect(facts.type('x_new').sdkV2).toBe(false);
    expect(facts.type('x_new').attributes.get('name').equal).toEqual(['case', 'trailing-dot']);
  });

  it('unpacks a type once', () => {
    expect(facts.type('x_disk')).toBe(facts.type('x_disk'));
  });

  it.each(['x_other', 'constructor', '__proto__'])('knows nothing of %s', (name) => {
    expect(facts.type(name)).toBeUndefined();
    expect(facts.sensitiveData(name)).toEqual([]);
  });

  it.each([null, '<html>', { version: '1' }])('refuses %j', (pack) => {
    expect(() => readFacts(pack)).toThrow('not a pack of provider facts');
  });
});

describe('the committed packs', () => {
  it.each(readdirSync(FOLDER))('%s has attributes for every type', (file) => {
    const facts = load(file.replace('.json', ''));
    expect(facts.version).toMatch(/^\d+\.\d+\.\d+$/);
    expect(facts.typeNames().filter((name) => facts.type(name).attributes.size === 0)).toEqual([]);
  });

  it.each([
    ['aws_db_instance.engine', { replace: 'yes' }],
    ['aws_db_instance.password', { replace: 'no', sensitive: true }],
    ['aws_dynamodb_table.hash_key', { replace: 'yes' }],
    ['aws_sqs_queue.region', { replace: 'yes' }],
    ['aws_sqs_queue.tags', { replace: 'no' }],
    ['aws_sqs_queue.visibility_timeout_seconds', { replace: 'no', default: 30 }],
    ['aws_vpc_security_group_ingress_rule.description', { replace: 'no' }],
    ['azurerm_resource_group.location', { replace: 'yes', equal: ['case'] }],
    ['google_compute_disk.size', { replace: 'conditional', replaceWhen: ['shrinks'] }],
    ['google_compute_subnetwork.network', { replace: 'yes', equal: ['self-link'] }],
    ['helm_release.namespace', { replace: 'yes', default: 'default' }],
    ['ibm_pi_volume.pi_cloud_instance_id', { replace: 'yes' }],
    ['kubernetes_secret.metadata.name', { replace: 'yes' }],
    ['oci_core_subnet.vcn_id', { replace: 'yes' }],
    ['terraform_data.triggers_replace', { replace: 'yes' }],
    ['tls_self_signed_cert.private_key_pem', { replace: 'yes' }],
  ])('know %s', (dotted, expected) => {
    expect(factsAt(dotted)).toMatchObject(expected);
  });

  it.each(['aws_sqs_queue.region', 'google_compute_disk.project', 'google_compute_disk.zone', 'helm_release.version'])(
    "don't pass the probe's own %s off as a default",
    (dotted) => expect(factsAt(dotted).default).toBeUndefined(),
  );
});

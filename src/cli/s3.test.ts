import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { S3Client } from '@bradenmacdonald/s3-lite-client';
import { expect, test, vi } from 'vitest';
import { openLink } from '../share/link.ts';
import { createShortLink, deleteShortLink } from '../share/short-link.ts';
import { launch, PLANSIFT, run, scratchFolder, start } from '../testing/cli.ts';
import { reportFilledWith, spelledOut } from '../testing/made-up-report.ts';

const CREDENTIALS = { accessKey: 'test-access-key', secretKey: 'test-secret-key' };
const SERVE = [...PLANSIFT, 'serve', '--port', '0', '--store', 's3://links/team'];
const hasSeaweed = spawnSync('weed', ['version']).status === 0;

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

async function startSeaweed() {
  const folder = scratchFolder();
  const config = join(folder, 's3.json');
  writeFileSync(
    config,
    JSON.stringify({ identities: [{ name: 'test', credentials: [CREDENTIALS], actions: ['Admin'] }] }),
  );
  const flags = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);
  const ports = await freePorts(flags.length);
  const settings = [
    ...flags.map((flag, index) => `${flag}=${ports[index]}`),
    ...['s3', 'filer'].map((part) => `-${part}.localSocket=${join(folder, part)}.sock`),
    '-ip=127.0.0.1',
    '-ip.bind=127.0.0.1',
    '-master.telemetry=false',
    '-s3.port.iceberg=0',
    '-master.volumeSizeLimitMB=16',
    '-master.electionTimeout=1s',
    '-volume.max=20',
    '-volume.minFreeSpace=0',
  ];
  const weed = launch(['weed', 'server', '-s3', `-s3.config=${config}`, `-dir=${folder}`, ...settings], {
    cwd: folder,
  });
  weed.stdout.resume();
  weed.stderr.resume();

  const endPoint = `http://127.0.0.1:${ports[0]}`;
  const client = new S3Client({ endPoint, region: 'us-east-1', bucket: 'links', ...CREDENTIALS });
  await vi.waitFor(() => client.makeBucket('links'), { timeout: 90_000, interval: 250 });
  const env = {
    AWS_ENDPOINT_URL: endPoint,
    AWS_ACCESS_KEY_ID: CREDENTIALS.accessKey,
    AWS_SECRET_ACCESS_KEY: CREDENTIALS.secretKey,
  };
  return { client, env };
}

test.runIf(hasSeaweed || process.env.REQUIRE_S3)(
  'two replicas share their links through a real S3 server',
  async () => {
    const { client, env } = await startSeaweed();
    const expired = `team/${'0'.repeat(42)}`;
    for (const key of [expired, 'team/notes.txt']) await client.putObject(key, 'x');
    const [one, other] = await Promise.all([start(SERVE, { env }), start(SERVE, { env })]);
    expect([await client.exists(expired), await client.exists('team/notes.txt')]).toEqual([false, true]);
    expect((await fetch(`${one.url}healthz`)).status).toBe(200);

    const shared = reportFilledWith('some text');
    const link = await createShortLink(one.url, shared);
    expect(await client.exists(`team/${link.id}`)).toBe(true);
    expect(spelledOut(await openLink(link.url, other.url))).toEqual(spelledOut(shared));
    await deleteShortLink(other.url, link);
    await expect(openLink(link.url, one.url)).rejects.toMatchObject({ problem: 'not-found' });

    const refused = await run(SERVE, { env: { ...env, AWS_SECRET_ACCESS_KEY: 'wrong' } });
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("Can't use s3://links/team") });
  },
);

test('a bucket without credentials is refused before any request', async () => {
  expect(await run(SERVE)).toMatchObject({ status: 1, stderr: expect.stringContaining('AWS_ACCESS_KEY_ID') });
});

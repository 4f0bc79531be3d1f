import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { FAKE } from '../fakes.ts';

/** Stands in for every cloud on loopback. It answers what a provider needs to start and plan, and refuses the rest. */
export interface Stub {
  url: string;
  tlsHost: string;
  certificateFile: string;
  /** A throw-away RSA key, which also serves as the fake credentials. */
  privateKey: string;
  stop(): void;
}

const AWS_REPLIES = new Map<string, object>([
  ['AWSStepFunctions.ValidateStateMachineDefinition', { result: 'OK' }],
  ['DynamoDB_20120810.DescribeTable', { Table: { TableStatus: 'ACTIVE' } }],
]);

export async function startStub(folder: string): Promise<Stub> {
  const keyFile = join(folder, 'key.pem');
  const certificateFile = join(folder, 'certificate.pem');
  const subject = ['-subj', '/CN=stub', '-addext', 'subjectAltName=IP:127.0.0.1'];
  const files = ['-keyout', keyFile, '-out', certificateFile];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, ...files], { stdio: 'ignore' });

  const privateKey = readFileSync(keyFile, 'utf8');
  const plain = createServer(answer).on('connect', (_, socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  const tls = createTlsServer({ key: privateKey, cert: readFileSync(certificateFile) }, answer);
  return {
    url: `http://${await listen(plain)}`,
    tlsHost: await listen(tls),
    certificateFile,
    privateKey,
    stop: () => [plain, tls].forEach((server) => server.close()),
  };
}

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function answer(request: IncomingMessage, response: ServerResponse): void {
  const body = cannedReply(request);
  response.writeHead(body ? 200 : 403, { 'content-type': 'application/json' }).end(JSON.stringify(body ?? {}));
}

function cannedReply({ url = '', headers }: IncomingMessage): object | undefined {
  if (url.startsWith('/metadata/endpoints')) return azureCloud(`https://${headers.host}`);
  if (url.endsWith('/token')) return { access_token: unsignedToken(), token_type: 'Bearer', expires_in: 86_400 };
  if (url.includes('/serverFarms/')) return { sku: { name: 'P1v3', tier: 'PremiumV3' }, properties: {} };
  return AWS_REPLIES.get(String(headers['x-amz-target']));
}

function azureCloud(url: string): object {
  return {
    name: 'AzureCloud',
    authentication: { loginEndpoint: url, audiences: [url], tenant: 'common', identityProvider: 'AAD' },
    resourceManager: url,
    microsoftGraphResourceId: url,
    suffixes: { keyVaultDns: 'vault.probe.invalid', storage: 'core.probe.invalid', mhsmDns: 'hsm.probe.invalid' },
  };
}

function unsignedToken(): string {
  const claims = { oid: FAKE.uuid, tid: FAKE.uuid, appid: FAKE.uuid };
  const parts = [{ alg: 'none' }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'));
  return `${parts.join('.')}.`;
}

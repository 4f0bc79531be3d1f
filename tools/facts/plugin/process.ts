import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Client, credentials } from '@grpc/grpc-js';
import type { Method, Reply } from './protocol.ts';

export interface PluginProcess {
  call(method: Method, request: object, seconds: number): Promise<Reply>;
  stop(): void;
}

const PLUGIN_ENVIRONMENT = {
  TF_PLUGIN_MAGIC_COOKIE: 'd602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2',
  PLUGIN_PROTOCOL_VERSIONS: '5,6',
  // Trace logs and garbage collection would otherwise cost more than the planning.
  TF_LOG_SDK: 'off',
  TF_LOG_SDK_PROTO: 'off',
  TF_LOG_SDK_MUX: 'off',
  TF_LOG_SDK_FRAMEWORK: 'off',
  TF_LOG_SDK_HELPER_SCHEMA: 'off',
  GOGC: '400',
  GOMAXPROCS: '1',
};

export async function startPlugin(binary: string, environment: Record<string, string>): Promise<PluginProcess> {
  const child = spawn(binary, { env: { ...PLUGIN_ENVIRONMENT, ...environment }, stdio: ['ignore', 'pipe', 'pipe'] });
  const kill = () => child.kill('SIGKILL');
  // A plugin ignores an interrupt, and would outlive us.
  process.once('exit', kill);
  let panic = '';
  child.stderr.on('data', (chunk: Buffer) => (panic ||= /^panic: [^]*/m.exec(String(chunk))?.[0] ?? ''));
  for await (const handshake of createInterface(child.stdout)) {
    const [, protocol, , socket] = handshake.split('|');
    if (!protocol || !socket) continue;
    const client = new Client(`unix:${socket}`, credentials.createInsecure(), {
      'grpc.max_receive_message_length': -1,
      'grpc.enable_channelz': 0,
      'grpc.enable_retries': 0,
    });
    drainOutput(client);
    return {
      call: (method, request, seconds) =>
        new Promise((resolve, reject) => {
          const options = { deadline: Date.now() + seconds * 1000 };
          client.makeUnaryRequest(
            method.path(protocol),
            method.encode,
            method.decode,
            request,
            options,
            (error, reply) => (reply ? resolve(reply) : reject(new Error(panic || error?.message))),
          );
        }),
      stop() {
        kill();
        process.off('exit', kill);
        client.close();
      },
    };
  }
  throw new Error(`${binary} ended without offering a socket.`);
}

/** A plugin sends what it prints down a stream, and blocks once nobody reads it. */
function drainOutput(client: Client): void {
  const same = (bytes: Buffer) => bytes;
  const output = client.makeServerStreamRequest('/plugin.GRPCStdio/StreamStdio', same, same, Buffer.alloc(0));
  // The stream always ends in an error, when the plugin stops.
  output.on('error', () => undefined).resume();
}

import { decode, encode } from '@msgpack/msgpack';
import { startPlugin, type PluginProcess } from './process.ts';
import { METHODS, SEVERITY_ERROR, type Method, type Reply, type WirePath } from './protocol.ts';
import type { Data, DataMap } from '../probe/data.ts';

export interface Problem {
  text: string;
  path: string[];
}

export interface PlanReply {
  problems: Problem[];
  state: DataMap;
  /** Attribute names only, without indexes or keys. */
  replacePaths: string[][];
  sdkV2: boolean;
}

/** What a probe asks of a provider. Values are whole: every attribute is present. */
export interface Provider {
  validate(type: string, config: DataMap): Promise<Problem[]>;
  plan(type: string, prior: DataMap | null, proposed: DataMap, config: DataMap): Promise<PlanReply>;
}

const CRASH = 'The provider crashed or hung:';
const CALL_SECONDS = 15;
const CONFIGURE_SECONDS = 300;
/** A type that keeps crashing or hanging the provider isn't worth more restarts. */
const FAILURES_PER_TYPE = 20;

/** A configured provider that is started again after a panic or a hang, which the caller sees as a problem. */
export class RunningProvider implements Provider {
  private readonly binary: string;
  private readonly environment: Record<string, string>;
  private readonly config: DataMap;
  #plugin: PluginProcess | undefined;
  readonly #failures = new Map<string, number>();

  constructor(binary: string, environment: Record<string, string>, config: DataMap) {
    this.binary = binary;
    this.environment = environment;
    this.config = config;
  }

  async validate(type: string, config: DataMap): Promise<Problem[]> {
    return problemsOf(await this.#call(METHODS.validate, { type, config: packed(config) }));
  }

  async plan(type: string, prior: DataMap | null, proposed: DataMap, config: DataMap): Promise<PlanReply> {
    const request = { type, prior: packed(prior), proposed: packed(proposed), config: packed(config) };
    const reply = await this.#call(METHODS.plan, request);
    return {
      problems: problemsOf(reply),
      state: reply.state?.msgpack.length ? (decode(reply.state.msgpack) as DataMap) : {},
      replacePaths: (reply.replace ?? []).map(namesOf),
      sdkV2: reply.legacy ?? false,
    };
  }

  stop(): void {
    this.#plugin?.stop();
    this.#plugin = undefined;
  }

  async #call(method: Method, request: { type: string; config: object }): Promise<Reply> {
    const failures = this.#failures.get(request.type) ?? 0;
    if (failures >= FAILURES_PER_TYPE) return crash('too often');
    const plugin = this.#plugin ?? (await this.#start());
    try {
      return await plugin.call(method, request, CALL_SECONDS);
    } catch (error) {
      this.#failures.set(request.type, failures + 1);
      this.stop();
      return crash(String(error));
    }
  }

  async #start(): Promise<PluginProcess> {
    const plugin = (this.#plugin = await startPlugin(this.binary, this.environment));
    const request = { terraformVersion: '1.15.0', config: packed(this.config) };
    const [problem] = problemsOf(await plugin.call(METHODS.configure, request, CONFIGURE_SECONDS));
    if (problem) throw new Error(`The provider refused its configuration: ${problem.text}`);
    return plugin;
  }
}

function packed(value: Data): { msgpack: Uint8Array } {
  return { msgpack: encode(value) };
}

export function isCrash(complaint: string | undefined): boolean {
  return complaint?.startsWith(CRASH) ?? false;
}

function crash(detail: string): Reply {
  return { diagnostics: [{ severity: SEVERITY_ERROR, summary: CRASH, detail, path: null }] };
}

function problemsOf(reply: Reply): Problem[] {
  return reply.diagnostics
    .filter(({ severity }) => severity === SEVERITY_ERROR)
    .map(({ summary, detail, path }) => ({ text: `${summary} ${detail}`.trim(), path: path ? namesOf(path) : [] }));
}

function namesOf(path: WirePath): string[] {
  return path.steps.flatMap(({ name }) => (name ? [name] : []));
}

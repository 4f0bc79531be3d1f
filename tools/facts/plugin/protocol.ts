import protobuf from 'protobufjs';

/** The few fields of Terraform's plugin protocol that a probe uses. Versions 5 and 6 number them alike. */
const messages = protobuf.parse(`
  syntax = "proto3";
  message Packed { bytes msgpack = 1; }
  message Step { oneof by { string name = 1; string key = 2; int64 index = 3; } }
  message Path { repeated Step steps = 1; }
  message Diagnostic { int32 severity = 1; string summary = 2; string detail = 3; Path path = 4; }
  message ConfigureRequest { string terraformVersion = 1; Packed config = 2; }
  message ValidateRequest { string type = 1; Packed config = 2; }
  message PlanRequest { string type = 1; Packed prior = 2; Packed proposed = 3; Packed config = 4; }
  message Checked { repeated Diagnostic diagnostics = 1; }
  message Planned { Packed state = 1; repeated Path replace = 2; repeated Diagnostic diagnostics = 4; bool legacy = 5; }
`).root;

export interface WirePath {
  steps: { name?: string | null }[];
}

export interface Reply {
  diagnostics: { severity: number; summary: string; detail: string; path: WirePath | null }[];
  state?: { msgpack: Uint8Array } | null;
  replace?: WirePath[];
  legacy?: boolean;
}

export const SEVERITY_ERROR = 1;

export const METHODS = {
  configure: method('Configure', 'ConfigureProvider', 'ConfigureRequest', 'Checked'),
  validate: method('ValidateResourceTypeConfig', 'ValidateResourceConfig', 'ValidateRequest', 'Checked'),
  plan: method('PlanResourceChange', 'PlanResourceChange', 'PlanRequest', 'Planned'),
};

export type Method = ReturnType<typeof method>;

function method(nameIn5: string, nameIn6: string, requestName: string, replyName: string) {
  const request = messages.lookupType(requestName);
  const reply = messages.lookupType(replyName);
  return {
    path: (protocol: string) => `/tfplugin${protocol}.Provider/${protocol === '5' ? nameIn5 : nameIn6}`,
    encode: (message: object) => Buffer.from(request.encode(message).finish()),
    decode: (bytes: Buffer) => reply.decode(bytes) as unknown as Reply,
  };
}

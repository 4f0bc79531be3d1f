import type { SharedReport } from '../model/review.ts';
import { checkVersion, FORMAT_VERSION, packReport, unpackReport } from './document.ts';
import { LinkError } from './link-error.ts';

/** `<version>.<data>.<checksum>`. The checksum also marks the end: what a chat tool appends after it is ignored. */
const PAYLOAD = /^\d+\.([\w-]+)\.([\da-f]{8})/;

export function encodePayload(shared: SharedReport): string {
  const data = packReport(shared).toBase64({ alphabet: 'base64url', omitPadding: true });
  return `${FORMAT_VERSION}.${data}.${checksum(data)}`;
}

export function decodePayload(payload: string): SharedReport {
  if (payload === '') throw new LinkError('cut-short');
  checkVersion(Number.parseInt(payload, 10));
  const [, data, sum] = PAYLOAD.exec(payload) ?? [];
  if (data === undefined) throw new LinkError('cut-short');
  if (sum !== checksum(data)) throw new LinkError('damaged');
  return unpackReport(decodeData(data));
}

function decodeData(data: string): Uint8Array {
  try {
    return Uint8Array.fromBase64(data, { alphabet: 'base64url' });
  } catch {
    throw new LinkError('damaged');
  }
}

/** FNV-1a. Raw deflate has no check of its own, and one altered character could change a value unnoticed. */
export function checksum(data: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < data.length; at++) hash = Math.imul(hash ^ data.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

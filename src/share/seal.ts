import { checkVersion, FORMAT_VERSION } from './document.ts';
import { LinkError } from './link-error.ts';

type Bytes = Uint8Array<ArrayBuffer>;

// A sealed blob is: version (1 byte, authenticated) | nonce (12 bytes) | AES-256-GCM ciphertext and tag.
const HEADER_BYTES = 13;
const KEY_BYTES = 32;
export const KEY_LENGTH = 43;

/** Browsers withhold WebCrypto from pages on plain http. */
export function canEncrypt(): boolean {
  return 'subtle' in crypto;
}

export async function seal(plaintext: Bytes): Promise<{ blob: Blob; key: string }> {
  const secret = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  const header = crypto.getRandomValues(new Uint8Array(HEADER_BYTES));
  header[0] = FORMAT_VERSION;
  const ciphertext = await crypto.subtle.encrypt(cipher(header), await importKey(secret), plaintext);
  return { blob: new Blob([header, ciphertext]), key: secret.toBase64({ alphabet: 'base64url', omitPadding: true }) };
}

export async function unseal(blob: Bytes, key: string): Promise<Uint8Array> {
  checkVersion(blob[0] ?? 0);
  try {
    const secret = await importKey(Uint8Array.fromBase64(key, { alphabet: 'base64url' }));
    return new Uint8Array(await crypto.subtle.decrypt(cipher(blob), secret, blob.subarray(HEADER_BYTES)));
  } catch {
    throw new LinkError('wrong-key');
  }
}

function cipher(header: Bytes) {
  return { name: 'AES-GCM', additionalData: header.subarray(0, 1), iv: header.subarray(1, HEADER_BYTES) };
}

function importKey(secret: Bytes) {
  return crypto.subtle.importKey('raw', secret, 'AES-GCM', false, ['encrypt', 'decrypt']);
}

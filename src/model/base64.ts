const BASE64 = /^[A-Za-z0-9+/]+={0,2}$/;
const MIN_LENGTH = 8;
/** A script may hold colour codes. */
const UNPRINTABLE = /(?!.\[\d|[\t\r\n])\p{Cc}|\uFFFD/u;
const decoder = new TextDecoder();

/** The text that a string encodes, if it is base64 of text. */
export function decodeBase64Text(encoded: string): string | undefined {
  if (encoded.length < MIN_LENGTH || encoded.length % 4 !== 0 || !BASE64.test(encoded)) return undefined;
  const binary = atob(encoded);

  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  const text = decoder.decode(bytes);
  return UNPRINTABLE.test(text) ? undefined : text;
}

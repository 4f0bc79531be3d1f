const BASE64 = /^[A-Za-z0-9+/]+={0,2}$/;
const MIN_LENGTH = 8;
/** A script may hold colour codes. */
const UNPRINTABLE = /(?!.\[\d|[\t\r\n])\p{Cc}|\uFFFD/u;
const decoder = new TextDecoder();

/** The text that a string encodes, if it is base64 of text. */
export function decodeBase64Text(encoded: string): string | undefined {
  if (encoded.length < MIN_LENGTH || encoded.length % 4 !== 0 || !BASE64.test(encoded)) return undefined;
  const text = decoder.decode(Uint8Array.fromBase64(encoded));
  return UNPRINTABLE.test(text) ? undefined : text;
}

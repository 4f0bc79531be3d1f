// An id is its expiry (10 hex digits of Unix seconds) and 128 bits of a hash of that and the delete token. So the
// store needs no index, replicas need no coordination, and an expired link is known for one after it is swept away.
import { createHash, randomBytes } from 'node:crypto';
import { LINK_ID, type Receipt } from '../share/protocol.ts';

const EXPIRY_DIGITS = 10;

export function issueId(expiresMs: number): Receipt {
  const seconds = Math.ceil(expiresMs / 1000);
  const deleteToken = randomBytes(16).toString('hex');
  const id = idFor(seconds.toString(16).padStart(EXPIRY_DIGITS, '0'), deleteToken);
  return { id, expires: new Date(seconds * 1000).toISOString(), deleteToken };
}

export function isLinkId(text: string): boolean {
  return LINK_ID.exec(text)?.[0] === text;
}

export function hasExpired(id: string): boolean {
  return Number.parseInt(id.slice(0, EXPIRY_DIGITS), 16) * 1000 <= Date.now();
}

export function isDeleteToken(id: string, token: string): boolean {
  return idFor(id.slice(0, EXPIRY_DIGITS), token) === id;
}

function idFor(expiry: string, deleteToken: string): string {
  return expiry + createHash('sha256').update(`${expiry}:${deleteToken}`).digest('hex').slice(0, 32);
}

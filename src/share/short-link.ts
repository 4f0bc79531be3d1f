import * as v from 'valibot';
import type { SharedReport } from '../model/review.ts';
import { linkAt } from './address.ts';
import { packReport, unpackReport } from './document.ts';
import { LinkError } from './link-error.ts';
import { BLOB_TYPE, LINK_ID, LINKS_PATH, Receipt, STATUSES, StoreLimits } from './protocol.ts';
import { canEncrypt, KEY_LENGTH, seal, unseal } from './seal.ts';

export interface ShortLink extends Receipt {
  url: string;
}

export type ShortLinkSupport = ({ available: true } & StoreLimits) | { available: false; reason: string };

const TIMEOUT_MS = 120_000;

/** Whether the plansift at `appUrl` can make short links from here, and if not, what is missing. */
export async function shortLinkSupport(appUrl: string): Promise<ShortLinkSupport> {
  try {
    return { available: true, ...(await storeLimits(appUrl)) };
  } catch (error) {
    if (error instanceof LinkError) return { available: false, reason: error.message };
    throw error;
  }
}

/** Uploads only ciphertext. Without `days`, the link lasts as long as the server allows. */
export async function createShortLink(appUrl: string, shared: SharedReport, days?: number): Promise<ShortLink> {
  const { maxBytes, maxDays } = await storeLimits(appUrl);
  const { blob, key } = await seal(packReport(shared));
  if (blob.size > maxBytes) throw new LinkError('too-large');
  const response = await request(appUrl, `?days=${days ?? maxDays}`, {
    method: 'POST',
    headers: { 'Content-Type': BLOB_TYPE },
    body: blob,
  });
  const receipt = await readJson(Receipt, accepted(response));
  return { ...receipt, url: linkAt(appUrl, { s: receipt.id, k: key }) };
}

export async function fetchShortLink(appUrl: string, idText: string, keyText: string): Promise<SharedReport> {
  const id = LINK_ID.exec(idText)?.[0];
  const key = /^[\w-]*/.exec(keyText)?.[0].slice(0, KEY_LENGTH);
  if (!id || key?.length !== KEY_LENGTH) throw new LinkError('cut-short');
  if (!canEncrypt()) throw new LinkError('insecure');
  const response = accepted(await request(appUrl, `/${id}`));
  // Some static hosts answer every path with the app's own page.
  if (response.headers.get('Content-Type') !== BLOB_TYPE) throw new LinkError('no-store');
  return unpackReport(await unseal(new Uint8Array(await response.arrayBuffer()), key));
}

export async function deleteShortLink(appUrl: string, link: Pick<Receipt, 'id' | 'deleteToken'>): Promise<void> {
  const headers = { Authorization: `Bearer ${link.deleteToken}` };
  accepted(await request(appUrl, `/${encodeURIComponent(link.id)}`, { method: 'DELETE', headers }));
}

async function storeLimits(appUrl: string): Promise<StoreLimits> {
  if (!canEncrypt()) throw new LinkError('insecure');
  return readJson(StoreLimits, await request(appUrl, ''));
}

async function request(appUrl: string, suffix: string, init?: RequestInit): Promise<Response> {
  try {
    return await fetch(new URL(LINKS_PATH + suffix, appUrl), { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch {
    throw new LinkError('unreachable');
  }
}

function accepted(response: Response): Response {
  if (response.ok) return response;
  const [problem = 'server-fault'] = [...STATUSES].find(([, status]) => status === response.status) ?? [];
  throw new LinkError(problem);
}

async function readJson<T>(schema: v.GenericSchema<unknown, T>, response: Response): Promise<T> {
  const result = v.safeParse(schema, await response.json().catch(() => undefined));
  if (!result.success) throw new LinkError('no-store');
  return result.output;
}

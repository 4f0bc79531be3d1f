import type { SharedReport } from '../model/review.ts';
import { fragmentOf, linkAt } from './address.ts';
import { LinkError } from './link-error.ts';
import { decodePayload, encodePayload } from './payload.ts';
import { fetchShortLink } from './short-link.ts';

/** A link that holds the whole report in its fragment. Pass the report through `selectForSharing` first. */
export function fragmentLink(appUrl: string, shared: SharedReport): string {
  return linkAt(appUrl, { r: encodePayload(shared) });
}

/**
 * Opens a fragment or a whole link, pasted or followed, in the plansift at `appUrl`. A fragment link opens whatever
 * address it names; a short link is only fetched from this plansift's own server.
 */
export async function openLink(link: string, appUrl: string): Promise<SharedReport> {
  const fragment = fragmentOf(link);
  const payload = fragment.get('r');
  if (payload !== null) return decodePayload(payload);
  const id = fragment.get('s');
  if (id === null) throw new LinkError('damaged');
  try {
    return await fetchShortLink(appUrl, id, fragment.get('k') ?? '');
  } catch (error) {
    const missing = error instanceof LinkError && (error.problem === 'not-found' || error.problem === 'no-store');
    const foreign = link.includes('://') && !link.includes(new URL(appUrl).origin);
    throw missing && foreign ? new LinkError('elsewhere') : error;
  }
}

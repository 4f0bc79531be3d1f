import { useMemo } from 'react';
import { parseAppUrl } from '../../share/address.ts';
import type { ShareRequest } from '../engine/sharing.ts';
import { APP_URL } from '../state/app-url.ts';
import { fragment, type Params, viewParamsOf } from '../state/fragment.ts';
import { createPreference } from '../state/saved.ts';
import { useSession } from '../state/session-context.ts';
import { createStore } from '../state/store.ts';
import { FILTER_PARAMS } from '../table/filters.ts';
import type { Listing } from '../table/use-listing.ts';

export interface Choices {
  fullContext: boolean;
  onlyFiltered: boolean;
  /** One piece of text a line. */
  mask: string;
}

export const teamAddress = createPreference('team-address');

// Kept for as long as the page: text that was masked once must not come back after a visit to a known issue.
export const shareChoices = createStore<Choices>({ fullContext: false, onlyFiltered: false, mask: '' });

/** What every link and export is made from. The choices hold for "Copy link" too, once they are made. */
export function useShareRequest({ rows, filtered, selected }: Listing): ShareRequest {
  const choices = shareChoices.use();
  const review = useSession().review.use();
  const params = fragment.use();
  const appUrl = parseAppUrl(teamAddress.use()) ?? APP_URL;

  return useMemo((): ShareRequest => {
    const isPart = choices.onlyFiltered && filtered;
    const mask = choices.mask.split('\n').filter((term) => term.trim());
    // A search that finds nothing may be for a secret, and any filter may hold text that is now masked.
    const withFilters = !isPart && mask.length === 0 && rows.length > 0;
    return {
      review,
      appUrl,
      mask,
      context: choices.fullContext ? 'full' : 'changes',
      rows: isPart ? rows.map((row) => row.id) : undefined,
      view: sharedView(params, withFilters),
      selected: params.row ? selected?.rows[0].id : undefined,
    };
  }, [choices, review, appUrl, params, rows, filtered, selected]);
}

function sharedView(params: Params, withFilters: boolean): Record<string, string> {
  // The receiver has no earlier plan to differ from, and the selected row may get a new number.
  const left = ['differing', 'row', ...(withFilters ? [] : FILTER_PARAMS)];
  const entries = Object.entries(viewParamsOf(params));
  return Object.fromEntries(entries.flatMap(([name, value]) => (value && !left.includes(name) ? [[name, value]] : [])));
}

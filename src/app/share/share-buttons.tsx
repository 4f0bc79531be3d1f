import { Link2, Share2 } from 'lucide-react';
import { useState } from 'react';
import { isLoopback, SAFE_LINK_LENGTH } from '../../share/address.ts';
import { messageOf } from '../failure.ts';
import { useSession } from '../state/session-context.ts';
import type { Listing } from '../table/use-listing.ts';
import { copyText } from '../ui/clipboard.ts';
import { toast } from '../ui/toast.tsx';
import { useShortcuts } from '../ui/use-shortcuts.ts';
import { ShareDialog } from './share-dialog.tsx';
import { useShareRequest } from './use-share-request.ts';

const SLOW_ROWS = 2000;

export function ShareButtons({ listing }: { listing: Listing }) {
  const { engine, summary } = useSession();
  const request = useShareRequest(listing);
  const [open, setOpen] = useState(false);
  const [busy, setBusy] = useState(false);
  const options = { label: 'Options', run: () => setOpen(true) };

  async function copyLink() {
    setBusy(true);
    if (summary.rows.length > SLOW_ROWS) toast('Making the link…');
    try {
      const link = await engine.link(request);
      const message = copiedMessage(link, request.rows !== undefined);
      await copyText(link, { message, action: options, offer: options.run });
    } catch (error) {
      toast(messageOf(error), options);
    } finally {
      setBusy(false);
    }
  }
  useShortcuts({ y: () => void copyLink(), s: options.run });

  return (
    <>
      <button className="button" onClick={options.run}>
        <Share2 />
        Share
      </button>
      <button className="button primary" aria-busy={busy} onClick={() => void copyLink()}>
        <Link2 />
        Copy link
      </button>
      {open && <ShareDialog request={request} listing={listing} onClose={() => setOpen(false)} />}
    </>
  );
}

function copiedMessage(link: string, isPart: boolean): string {
  if (isPart) return 'Link copied. It holds only the filtered rows.';
  if (link.length > SAFE_LINK_LENGTH) return 'Link copied. It is long enough for chat tools to cut it.';
  if (isLoopback(link)) return 'Link copied. It points at this machine, but opens if pasted into any plansift.';
  return 'Link copied. It holds the masked report; nothing was uploaded.';
}

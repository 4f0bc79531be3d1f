import { Download } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { SAFE_LINK_LENGTH } from '../../share/address.ts';
import type { ShareRequest } from '../engine/sharing.ts';
import { messageOf } from '../failure.ts';
import { useSession } from '../state/session-context.ts';
import type { Listing } from '../table/use-listing.ts';
import { Callout } from '../ui/callout.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Prose } from '../ui/prose.tsx';
import { toast } from '../ui/toast.tsx';
import { useAsync } from '../ui/use-async.ts';
import { ContentsSummary } from './contents-summary.tsx';
import { LinkField } from './link-field.tsx';
import { ShortLinks } from './short-links.tsx';
import { TeamAddress } from './team-address.tsx';
import { type Choices, shareChoices } from './use-share-request.ts';
import './share-dialog.css';

const TYPING_PAUSE_MS = 250;
const EXPORTS = [
  { format: 'html', label: 'HTML', about: 'One file with no scripts, which opens anywhere' },
  { format: 'md', label: 'Markdown', about: 'For a pull request' },
  { format: 'json', label: 'JSON', about: 'For programs' },
] as const;

interface Props {
  request: ShareRequest;
  listing: Listing;
  onClose: () => void;
}

export function ShareDialog({ request, listing, onClose }: Props) {
  const { engine } = useSession();
  const choices = shareChoices.use();
  const settled = useSettled(request);
  const link = useAsync(useCallback(() => engine.link(settled), [engine, settled]));
  const contents = useAsync(useCallback(() => engine.contents(settled), [engine, settled]));
  const choose = (changes: Partial<Choices>) => shareChoices.set({ ...choices, ...changes });

  async function save(format: (typeof EXPORTS)[number]['format']) {
    download(`plansift-report.${format}`, await engine.exportFile(request, format));
  }

  return (
    <Dialog title="Share this report" onClose={onClose}>
      <section className="stack">
        {/* A link from before the last choice may hold what was just masked. */}
        <LinkField label="Link" link={link.pending || settled !== request ? undefined : link.value} />
        {link.error && (
          <Callout tone="danger" role="alert">
            <Prose text={link.error} />
          </Callout>
        )}
        {link.value && <LinkSize length={link.value.length} />}
        <TeamAddress appUrl={request.appUrl} />
      </section>

      <section className="share-section stack">
        <h3 className="section-title">What is in it</h3>
        {contents.value && <ContentsSummary contents={contents.value} />}
        <div className="share-choices">
          <label className="choice">
            <input
              type="checkbox"
              checked={choices.fullContext}
              onChange={({ target }) => choose({ fullContext: target.checked })}
            />
            Include unchanged lines
          </label>
          <label className="choice">
            <input
              type="checkbox"
              disabled={!listing.filtered}
              checked={choices.onlyFiltered && listing.filtered}
              onChange={({ target }) => choose({ onlyFiltered: target.checked })}
            />
            Only the filtered rows{listing.filtered && ` (${listing.rows.length})`}
          </label>
        </div>
        <textarea
          className="field"
          rows={2}
          aria-label="Mask more"
          placeholder="Mask more: account ids, host names or any other text, one a line"
          spellCheck={false}
          value={choices.mask}
          onChange={({ target }) => choose({ mask: target.value })}
        />
      </section>

      <ShortLinks request={request} />

      <section className="share-section row wraps">
        <h3 className="section-title fill">Save as a file</h3>
        {EXPORTS.map(({ format, label, about }) => (
          <button
            key={format}
            className="button"
            title={about}
            onClick={() => void save(format).catch((error: unknown) => toast(messageOf(error)))}
          >
            <Download />
            {label}
          </button>
        ))}
      </section>
    </Dialog>
  );
}

/** Follows the value once it has stopped changing: a large report's link is too slow to make for each key. */
function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

function LinkSize({ length }: { length: number }) {
  const size = `${length.toLocaleString('en')} characters.`;
  if (length <= SAFE_LINK_LENGTH) {
    return (
      <p className="muted">
        {size} The report is inside the link: nothing is uploaded, and anyone who has it can read it.
      </p>
    );
  }
  return (
    <Callout tone="warning">
      {size} Chat tools may cut a link this long. Make a short link, share fewer rows, or save a file.
    </Callout>
  );
}

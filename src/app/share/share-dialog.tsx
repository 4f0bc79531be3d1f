import { Download } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { plural } from '../../render/wording.ts';
import { isLoopback, parseAppUrl, SAFE_LINK_LENGTH } from '../../share/address.ts';
import type { Contents } from '../../share/contents.ts';
import type { ShareRequest } from '../engine/sharing.ts';
import { useSession } from '../report/session-context.ts';
import type { Listing } from '../table/use-listing.ts';
import { Callout } from '../ui/callout.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Prose } from '../ui/prose.tsx';
import { toast } from '../ui/toast.tsx';
import { messageOf, useAsync } from '../ui/use-async.ts';
import { LinkField } from './link-field.tsx';
import { ShortLinks } from './short-links.tsx';
import { type Choices, teamAddress } from './use-share-request.ts';
import './share-dialog.css';

const MOST_MASKED_LISTED = 50;
const TYPING_PAUSE_MS = 250;
const EXPORTS = [
  { format: 'html', label: 'HTML', about: 'One file with no scripts, which opens anywhere' },
  { format: 'md', label: 'Markdown', about: 'For a pull request' },
  { format: 'json', label: 'JSON', about: 'For programs' },
] as const;

interface Props {
  request: ShareRequest;
  choices: Choices;
  setChoices: (choices: Choices) => void;
  listing: Listing;
  onClose: () => void;
}

export function ShareDialog({ request, choices, setChoices, listing, onClose }: Props) {
  const { engine } = useSession();
  const settled = useSettled(request);
  const link = useAsync(useCallback(() => engine.link(settled), [engine, settled]));
  const contents = useAsync(useCallback(() => engine.contents(settled), [engine, settled]));
  const choose = (changes: Partial<Choices>) => setChoices({ ...choices, ...changes });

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

function TeamAddress({ appUrl }: { appUrl: string }) {
  const typed = teamAddress.use();
  const isInvalid = typed.trim() !== '' && !parseAppUrl(typed);
  return (
    <>
      {isLoopback(appUrl) && (
        <Callout tone="warning">
          This link points at your own machine. A colleague can paste it into any plansift; or give your team's address
          below, or send the HTML file.
        </Callout>
      )}
      <label className="row">
        Team address
        <input
          className="field fill"
          type="url"
          placeholder="https://plansift.example.com/"
          aria-invalid={isInvalid}
          value={typed}
          onChange={({ target }) => teamAddress.set(target.value)}
        />
      </label>
      {isInvalid && (
        <p className="muted">That isn't used until it is a whole address, starting with https:// or http://.</p>
      )}
    </>
  );
}

function ContentsSummary({ contents: { rows, changes, lines, notes, maskedLines, masked } }: { contents: Contents }) {
  return (
    <>
      <p>
        {plural(rows, 'row')} with {plural(changes, 'change')} in {plural(lines, 'line')}, their explanations, your
        ticks and {plural(notes, 'note')}.{' '}
        {maskedLines === 0 ? 'No line has' : `${plural(maskedLines, 'line')} ${maskedLines === 1 ? 'has' : 'have'}`} a
        masked value.
      </p>
      {masked.length > 0 && (
        <details>
          <summary>What was masked</summary>
          <ul>
            {masked.slice(0, MOST_MASKED_LISTED).map(({ address, path }, index) => (
              <li key={index} className="change-line">
                {address} <span className="muted">{path}</span>
              </li>
            ))}
            {masked.length > MOST_MASKED_LISTED && <li>and {masked.length - MOST_MASKED_LISTED} more</li>}
          </ul>
        </details>
      )}
    </>
  );
}

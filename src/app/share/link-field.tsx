import { useRef } from 'react';
import { copyText } from '../ui/clipboard.ts';

/** Laying out more than this in a field freezes the page. */
const LONGEST_SHOWN = 200_000;

/** With no link, one is being made. */
export function LinkField({ label, link }: { label: string; link?: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = (text: string) => copyText(text, { message: 'Link copied', offer: () => field.current?.select() });

  return (
    <div className="row">
      <input
        ref={field}
        className="field fill link-field"
        aria-label={label}
        placeholder={link ? 'Too long to show' : 'Making the link…'}
        readOnly
        value={link && link.length <= LONGEST_SHOWN ? link : ''}
        onFocus={({ target }) => target.select()}
      />
      <button className="button primary" disabled={!link} onClick={() => link && void copy(link)}>
        Copy
      </button>
    </div>
  );
}

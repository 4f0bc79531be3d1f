import { useRef } from 'react';
import { copyText } from '../ui/clipboard.ts';
import { toast } from '../ui/toast.tsx';

/** With no link, one is being made. */
export function LinkField({ label, link }: { label: string; link?: string }) {
  const field = useRef<HTMLInputElement>(null);

  async function copy(text: string) {
    if (await copyText(text)) return toast('Link copied');
    field.current?.select();
    toast('This browser withholds the clipboard here. The link is selected for you to copy.');
  }

  return (
    <div className="row">
      <input
        ref={field}
        className="field fill link-field"
        aria-label={label}
        placeholder="Making the link…"
        readOnly
        value={link ?? ''}
        onFocus={({ target }) => target.select()}
      />
      <button className="button primary" disabled={!link} onClick={() => link && void copy(link)}>
        Copy
      </button>
    </div>
  );
}

import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import './external-link.css';

const GITHUB_THREAD = /^https:\/\/github\.com\/([^/]+\/[^/]+)\/(?:issues|pull|discussions)\/(\d+)/;

/** With no children it says where it leads: `owner/repository#12`, or the host. */
export function ExternalLink({ url, children }: { url: string; children?: ReactNode }) {
  const thread = GITHUB_THREAD.exec(url);
  return (
    <a className="link external-link" href={url} title={url} target="_blank" rel="noreferrer">
      {children ?? (thread ? `${thread[1]}#${thread[2]}` : url.split('/')[2])}
      <ArrowUpRight />
    </a>
  );
}

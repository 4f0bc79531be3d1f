import { InputError } from '../model/input.ts';
import type { Report } from '../model/report.ts';
import type { SharedReport } from '../model/review.ts';
import { renderHtml } from '../render/html.ts';
import { renderMarkdown } from '../render/markdown.ts';
import { fragmentOf, isLoopback, linkAt, parseAppUrl, SAFE_LINK_LENGTH } from '../share/address.ts';
import { fragmentLink } from '../share/link.ts';
import { selectForSharing, type ShareOptions } from '../share/select.ts';
import { createShortLink, deleteShortLink } from '../share/short-link.ts';
import { LOOPBACK, PORT } from './defaults.ts';
import { say } from './say.ts';

export interface SharingOptions extends Pick<ShareOptions, 'context' | 'mask'> {
  baseUrl?: string;
  short?: boolean;
  days?: number;
}

export async function renderForSharing(
  report: Report,
  format: 'markdown' | 'html' | 'link',
  options: SharingOptions,
): Promise<Iterable<string>> {
  const shared = selectForSharing({ report, review: {} }, options);
  if (format === 'html') return renderHtml(shared);
  if (format === 'link') return [`${await makeLink(shared, options)}\n`];
  return [renderMarkdown(shared, { link: options.baseUrl ? await makeLink(shared, options) : undefined })];
}

async function makeLink(shared: SharedReport, { baseUrl, short, days }: SharingOptions): Promise<string> {
  const appUrl = baseUrl || `http://${LOOPBACK}:${PORT}/`;
  if (short) {
    const link = await createShortLink(appUrl, shared, days);
    say(
      `The link expires on ${link.expires.slice(0, 10)}. To delete it sooner:\n\n  plansift revoke '${linkAt(appUrl, { s: link.id })}' ${link.deleteToken}\n`,
    );
    return link.url;
  }
  const link = fragmentLink(appUrl, shared);
  if (isLoopback(appUrl)) {
    say(
      "This link points at your own machine. For a colleague, give your team's --base-url or use --format html; they can also paste the link into any plansift.",
    );
  }
  if (link.length > SAFE_LINK_LENGTH) {
    say(`The link has ${link.length} characters, and chat tools may cut it short. Try --short or --format html.`);
  }
  return link;
}

export async function revoke(link: string, deleteToken: string): Promise<void> {
  const appUrl = parseAppUrl(link);
  const id = fragmentOf(link).get('s');
  if (!appUrl || !id) throw new InputError("That isn't a short link. One that holds its report can't be revoked.");
  await deleteShortLink(appUrl, { id, deleteToken });
  say('The link is deleted.');
}

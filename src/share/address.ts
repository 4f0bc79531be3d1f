// Light enough for the page itself; making and opening links (link.ts, short-link.ts) belongs in a worker.

/** Chat tools and pull requests are known to carry a link of this length. */
export const SAFE_LINK_LENGTH = 12_000;

/** Whether a location's hash, or pasted text, is a link to a report and nothing else. */
export function isLink(text: string): boolean {
  return /^\s*[<("']?(?:https?:\/\/[^\s#]+)?#(?:[^\s#]*&)?[rs]=/.test(text.slice(0, 4096));
}

/** The parameters after the `#`, less the line breaks and escaped ampersands that mail and chat tools put in. */
export function fragmentOf(link: string): URLSearchParams {
  const fragment = link.slice(link.indexOf('#') + 1);
  return new URLSearchParams(fragment.replace(/\s|%20|%0[AD]/gi, '').replaceAll('&amp;', '&'));
}

export function linkAt(appUrl: string, parameters: Record<string, string>): string {
  const { origin, pathname } = new URL(appUrl);
  return `${origin}${pathname}#${new URLSearchParams(parameters).toString()}`;
}

/** The address of a team's plansift as someone typed it, or undefined if it isn't an http(s) URL. */
export function parseAppUrl(text: string): string | undefined {
  if (!/^https?:\/\//i.test(text.trim()) || !URL.canParse(text)) return undefined;
  const { origin, pathname } = new URL(text);
  return origin + (/(?:\/|\.html)$/.test(pathname) ? pathname : `${pathname}/`);
}

/** A link to such an address is no use on another machine. */
export function isLoopback(url: string): boolean {
  return URL.canParse(url) && /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

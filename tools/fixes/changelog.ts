export interface Entry {
  version: string;
  text: string;
  /** The pull request or issue that it cites. */
  number?: string;
}

const RELEASE_HEADING = /^#{1,2} +\[?v?(\d+\.\d+\.\d+)(.*)/;
const CITATION = /github\.com\/[\w-]+\/terraform-provider-\w+\/(?:pull|issues)\/(\d+)|\(#(\d+)\)|\bGH-(\d+)/;

/** The bullet points of each release. What is unreleased, or in a beta, will be listed again with its release. */
export function readChangelog(markdown: string): Entry[] {
  const entries: Entry[] = [];
  let version: string | undefined;
  for (const line of markdown.split(/\r?\n/)) {
    const heading = RELEASE_HEADING.exec(line);
    if (heading) version = /^-|unreleased/i.test(heading[2] ?? '') ? undefined : heading[1];
    const bullet = /^\s*[*-]\s+(.*)/.exec(line)?.[1];
    if (!version || !bullet) continue;
    const number = CITATION.exec(bullet)?.slice(1).find(Boolean);
    entries.push({ version, text: bullet.replaceAll(/\(?https?:\/\/[^\s)]+\)?/g, ''), number });
  }
  return entries;
}

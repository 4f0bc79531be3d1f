import { agreedVersions } from '../lock-file.ts';
import { providerName } from '../provider-name.ts';

const VERSION = String.raw`(\d+\.\d+\.\d+(?:-[\w.]*\w)?)`;
const SOURCE = String.raw`(?:[\w.-]+/){0,2}([\w-]+)`;

const PROVIDER_VERSION = new RegExp(
  [
    // `init`, from 0.13 on
    String.raw`- (?:Install(?:ing|ed)|Using(?: previously-installed)?) ${SOURCE} v${VERSION}`,
    // `init`, until 0.12
    String.raw`- Downloading plugin for provider "([\w-]+)" \((?:[\w./-]+\) |)${VERSION}`,
    // `version`. Markdown makes a bullet of its "+".
    String.raw`provider[ .]${SOURCE} v${VERSION}`,
  ].join('|'),
  'g',
);

/** Exact provider versions in the output of `init` or `version`. A provider seen at two versions is left out. */
export function providerVersionsInLog(text: string): Map<string, string> {
  const seen = Array.from(text.matchAll(PROVIDER_VERSION), (match) => {
    const [name, version = ''] = match.slice(1).filter(Boolean);
    return [providerName(name), version] as const;
  });
  return agreedVersions(seen);
}

import { providerName } from './provider-name.ts';

const LOCKED_PROVIDER =
  /^\s{0,20}provider "([\w.:-]+\/[\w-]+\/[\w-]+)" \{\s+version +=\s+"(\d+\.\d+\.\d+[\w.+-]{0,30})"/gm;

export function versionsInLockFile(text: string): Map<string, string> {
  return agreedVersions(
    Array.from(text.matchAll(LOCKED_PROVIDER), ([, source, version = '']) => [providerName(source), version]),
  );
}

/** A provider that is seen at two versions is left out: a wrong version would hide a known issue. */
export function agreedVersions(seen: readonly (readonly [string, string])[]): Map<string, string> {
  const versions = new Map(seen);
  for (const [name, version] of seen) if (versions.get(name) !== version) versions.delete(name);
  return versions;
}

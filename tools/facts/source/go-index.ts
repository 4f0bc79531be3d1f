import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The source text of each top-level function, variable and constant, by `package.Name`. */
export type GoIndex = Map<string, string>;

/** gofmt starts a top-level declaration in the first column, so no parser is needed to cut a file up. */
const DECLARATION_START = /^(?=func |var |const |type )/m;

export function indexGoFolder(folder: string): GoIndex {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!_test)\.go$/.test(file),
  );
  return new Map(
    files.flatMap((file) => declarations(basename(dirname(file)), readFileSync(join(folder, file), 'utf8'))),
  );
}

export function declarations(goPackage: string, source: string): [string, string][] {
  return source.split(DECLARATION_START).flatMap((text): [string, string][] => {
    const single = /^(?:func|var|const) (\w+)/.exec(text)?.[1];
    if (single) return [[`${goPackage}.${single}`, text]];
    if (!/^(?:var|const) \(/.test(text)) return [];
    const members = text
      .slice(0, text.search(/^\)/m))
      .split(/^\t(?=\w+[^=\n]*=)/m)
      .slice(1);
    return members.map((member) => [`${goPackage}.${/^\w+/.exec(member)?.[0]}`, `var ${member}`]);
  });
}

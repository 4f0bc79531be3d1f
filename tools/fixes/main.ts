import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, program } from 'commander';
import { readFacts } from '../../src/knowledge/facts.ts';
import { HOSTED_PROVIDERS } from '../../src/knowledge/repositories.ts';
import { jsonLines } from '../facts/json-lines.ts';
import { vocabularyOfDocs, vocabularyOfFacts, type Vocabulary } from './attributes.ts';
import { readChangelog } from './changelog.ts';
import { indexFixes } from './index-fixes.ts';

program
  .name('npm run fixes --')
  .description("Regenerates a provider's file in public/knowledge/fixes.")
  .addArgument(new Argument('<provider>').choices(HOSTED_PROVIDERS))
  .argument('<folder>', "the provider's checkout, or a folder with its CHANGELOG*.md files")
  .action((provider: string, folder: string) => {
    const changelogs = readdirSync(folder).filter((file) => /^CHANGELOG.*\.md$/.test(file));
    if (changelogs.length === 0) program.error(`${folder} holds no CHANGELOG*.md.`);
    const entries = changelogs.flatMap((file) => readChangelog(readFileSync(join(folder, file), 'utf8')));
    const fixes = indexFixes(provider, entries, vocabularyOf(provider, folder));
    writeFileSync(`public/knowledge/fixes/${provider}.json`, `{"fixes":${jsonLines(fixes)}}\n`);
    console.log(`${provider}: ${[...fixes.values()].flat().length} fixes to ${fixes.size} types`);
  })
  .parse();

function vocabularyOf(provider: string, checkout: string): Vocabulary {
  const pack = `public/knowledge/facts/${provider}.json`;
  return existsSync(pack)
    ? vocabularyOfFacts(readFacts(JSON.parse(readFileSync(pack, 'utf8'))))
    : vocabularyOfDocs(provider, checkout);
}

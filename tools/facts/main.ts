import { writeFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import { builtinFacts } from './builtin.ts';
import { describeCoverage } from './coverage.ts';
import { factsFromBinary, type BinaryOptions } from './from-binary.ts';
import { factsFromIbmSource } from './from-source.ts';
import { enterLoopbackOnly } from './isolation.ts';
import { packFacts, type GatheredFacts } from './pack.ts';
import { SETUPS } from './providers.ts';

program.name('npm run facts --').description('Regenerates a pack in public/knowledge/facts.');

program
  .command('probe')
  .description('ask a provider binary, in a network namespace that has only loopback')
  .addArgument(new Argument('<provider>').choices(Object.keys(SETUPS)))
  .requiredOption('--plugins <folder>', 'holds the provider, laid out as for `terraform init -plugin-dir`')
  .option('--terraform <program>', 'reads the schema', 'terraform')
  .option('--types <pattern>', 'probe only these types, even if they have a checkpoint', (text) => new RegExp(text))
  .action(async (provider: string, options: BinaryOptions) => {
    enterLoopbackOnly();
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
    writePack(provider, await factsFromBinary(provider, options));
  });

program
  .command('ibm')
  .description("read the IBM provider's source")
  .argument('<checkout>')
  .action((checkout: string) => writePack('ibm', factsFromIbmSource(checkout)));

program
  .command('builtin')
  .description("write the facts of Terraform's own provider")
  .action(() => writePack('terraform', builtinFacts()));

await program.parseAsync();

function writePack(provider: string, facts: GatheredFacts): void {
  writeFileSync(`public/knowledge/facts/${provider}.json`, packFacts(facts));
  console.log(`${provider} ${facts.version}: ${describeCoverage(facts.types.values())}`);
}

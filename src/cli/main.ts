#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { analyze } from '../analyze.ts';
import { InputError } from '../model/input.ts';
import { renderJson } from '../render/json.ts';
import { readKnowledge } from './app-folder.ts';

const program = new Command('plansift');
program
  .command('check <files...>')
  .option('--format <format>')
  .action(async (paths: string[]) => {
    const files = paths.map((name) => ({ name, content: readFileSync(name === '-' ? 0 : name) }));
    const report = await analyze(files, { knowledge: readKnowledge, ordered: true });
    process.stdout.write(renderJson({ report, review: {} }));
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`plansift: ${error.message}${error.command ? `\n\n  ${error.command}` : ''}`);
  process.exitCode = 1;
}

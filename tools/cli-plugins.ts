// What the CLI's build does to start sooner.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** The package's own type is `module`. */
export const commonJs: Plugin = {
  name: 'common-js',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** Commander loads it for commands that are programs of their own, which plansift doesn't have. */
export const withoutChildProcess: Plugin = {
  name: 'without-child-process',
  transform: (code, id) =>
    id.includes('/commander/') ? code.replace(/import (\w+) from 'node:child_process'/, 'let $1') : null,
};

// V8 takes a cache only under the flags that it was made with, and it is read before `check` sets any.
const RUN_AND_SAVE = `
  require('node:v8').setFlagsFromString = () => {};
  const [cache, program] = process.argv.splice(1, 2);
  const { script } = require(program);
  process.on('exit', () => require('node:fs').writeFileSync(cache, script.createCachedData()));`;

/** Fills the cache that src/cli/start.ts reads, with the code that checking a sample compiles. */
export const codeCache: Plugin = {
  name: 'code-cache',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'main.cache', source: '' });
  },
  writeBundle({ dir = '' }) {
    const files = [join(dir, 'main.cache'), join(dir, 'plansift.js')];
    execFileSync(process.execPath, ['-e', RUN_AND_SAVE, ...files, 'check', 'public/samples/mixed-plan.json']);
  },
};

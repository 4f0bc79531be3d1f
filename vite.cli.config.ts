import { join } from 'node:path';
import { defineConfig } from 'vite';
import { codeCache, commonJs, withoutChildProcess } from './tools/cli-plugins.ts';

export default defineConfig({
  publicDir: false,
  plugins: [commonJs, withoutChildProcess, codeCache],
  ssr: { noExternal: true },
  // Its Node build can't be tree-shaken, and takes a tenth of a small run to load.
  resolve: { alias: { yaml: join(import.meta.dirname, 'node_modules/yaml/browser/index.js') } },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node26',
    minify: true,
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { plansift: 'src/cli/start.ts', main: 'src/cli/main.ts' },
      preserveEntrySignatures: 'allow-extension',
      output: {
        // Node starts it sooner than a module.
        format: 'cjs',
        dynamicImportInCjs: false,
        strict: true,
        // One other character doubles the size of the source in memory.
        charset: 'ascii',
        // V8 folds a constant, and looks a variable up.
        topLevelVar: false,
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
});

import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';

/** Node starts CommonJS sooner than a module, and the package's own type is `module`. */
const commonJs: Plugin = {
  name: 'common-js',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** Commander loads it for commands that are programs of their own, which plansift doesn't have. */
const withoutChildProcess: Plugin = {
  name: 'without-child-process',
  transform: (code, id) => (id.includes('/commander/') ? code.replace("require('node:child_process')", '{}') : null),
};

export default defineConfig({
  publicDir: false,
  plugins: [commonJs, withoutChildProcess],
  ssr: { noExternal: true },
  // Its Node build is CommonJS, which can't be tree-shaken and takes a tenth of a small run to load.
  resolve: { alias: { yaml: fileURLToPath(new URL('node_modules/yaml/browser/index.js', import.meta.url)) } },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    // Node parses the bundle on every run.
    minify: true,
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        format: 'cjs',
        strict: true,
        // V8 folds a constant, and looks a variable up.
        topLevelVar: false,
        dynamicImportInCjs: false,
        entryFileNames: 'plansift.js',
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
});

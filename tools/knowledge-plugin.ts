import type { Plugin } from 'vite';
import { compiledFiles } from './knowledge-source.ts';

/** Compiles the catalogue's YAML files into one JSON file a provider, beside the generated facts. */
export function knowledge(): Plugin {
  return {
    name: 'plansift-knowledge',
    generateBundle() {
      for (const [file, make] of compiledFiles()) {
        this.emitFile({ type: 'asset', fileName: `knowledge/${file}`, source: JSON.stringify(make()) });
      }
    },
    configureServer(server) {
      server.middlewares.use('/knowledge', (request, response, next) => {
        const make = compiledFiles().get(request.url?.slice(1) ?? '');
        if (make) response.setHeader('Content-Type', 'application/json').end(JSON.stringify(make()));
        else next();
      });
    },
  };
}

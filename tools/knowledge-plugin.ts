import type { Plugin } from 'vite';
import { unicodeEscape } from '../src/render/prose.ts';
import { compiledFiles } from './knowledge-source.ts';

/** Compiles the catalogue's YAML files into one JSON file a provider, beside the generated facts. */
export function knowledge(): Plugin {
  return {
    name: 'plansift-knowledge',
    generateBundle() {
      for (const [file, make] of compiledFiles()) {
        this.emitFile({ type: 'asset', fileName: `knowledge/${file}`, source: asciiJson(make()) });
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

/** One other character would make the whole text slower to decode and to parse. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replaceAll(/[^ -~]/g, unicodeEscape);
}

import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { knowledge } from './tools/knowledge-plugin.ts';

// Monaco colours its text with inline styles.
const POLICY =
  "default-src 'none'; script-src 'self'; worker-src 'self'; connect-src 'self'; img-src 'self' data:; " +
  "font-src 'self'; base-uri 'none'; form-action 'none'; style-src 'self' 'unsafe-inline'";

/** In the page itself, the policy holds on a static host too. The dev server needs inline scripts. */
function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
    ],
  };
}

export default defineConfig({
  base: './',
  plugins: [react(), knowledge(), contentSecurityPolicy()],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/app',
    modulePreload: { polyfill: false },
    // Monaco, which loads last and only once the page is idle.
    chunkSizeWarningLimit: 3500,
  },
});

import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';
import { isLoopback } from '../share/address.ts';
import { LinkError } from '../share/link-error.ts';
import { INPUT_PATH, LINKS_PATH, STATUSES } from '../share/protocol.ts';
import type { InputHandover } from './input-handover.ts';
import type { LinkStore } from './link-store.ts';
import { linksApi } from './links-api.ts';
import type { RateOptions } from './rate-limit.ts';

export interface AppOptions {
  appFolder: string;
  /** The names it answers to besides loopback's, or `any`. */
  hostnames: string[] | 'any';
  links?: { store: LinkStore; rate: RateOptions };
  input?: InputHandover;
}

const SELF = ["'self'"];
const NONE = ["'none'"];

const SECURE_HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    workerSrc: SELF,
    connectSrc: SELF,
    fontSrc: SELF,
    imgSrc: [...SELF, 'data:'],
    // Monaco positions and colours its lines with inline styles.
    styleSrc: [...SELF, "'unsafe-inline'"],
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  xFrameOptions: 'DENY',
  // That is for whoever terminates TLS to decide.
  strictTransportSecurity: false,
});

export function createApp({ appFolder, hostnames, links, input }: AppOptions): Hono {
  const app = new Hono();
  app.use(SECURE_HEADERS, cacheControl);
  if (hostnames !== 'any') app.use(hostCheck(hostnames));

  app.get('/healthz', async (c) => {
    await links?.store.blobs.check();
    return c.json({ status: 'ok' });
  });
  if (links) app.route(`/${LINKS_PATH}`, linksApi(links.store, links.rate));
  // Not a 404, which browsers would log as an error each time the app asks.
  else app.get(`/${LINKS_PATH}`, (c) => c.json(null));
  app.post(`/${INPUT_PATH}`, (c) => {
    const form = input?.collect(c.req.header('Authorization') ?? '');
    return form ? new Response(form) : c.notFound();
  });

  const gzip = compress();
  app.get('*', (c, next) => (isLoopback(c.req.url) ? next() : gzip(c, next)), serveStatic({ root: appFolder }));

  app.onError((error, c) => {
    const status = error instanceof LinkError && STATUSES.get(error.problem);
    if (status) return c.json({ error: error.message }, status);
    console.error(`plansift: ${c.req.method} failed: ${error.message}`);
    return c.json({ error: new LinkError('server-fault').message }, 503);
  });
  return app;
}

/** Stops DNS rebinding: another site's name pointed at this machine's loopback. */
function hostCheck(hostnames: string[]): MiddlewareHandler {
  return async (c, next) => {
    if (isLoopback(c.req.url) || hostnames.includes(new URL(c.req.url).hostname)) return next();
    return c.text('This plansift answers only to localhost. Behind a proxy, give `plansift serve` a --base-url.', 421);
  };
}

const cacheControl: MiddlewareHandler = async (c, next) => {
  await next();
  const isHashed = c.res.ok && c.req.path.startsWith('/assets/');
  const otherwise = c.req.path.startsWith('/api/') ? 'no-store' : 'no-cache';
  c.header('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : otherwise);
};

import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context, MiddlewareHandler } from 'hono';
import { LinkError } from '../share/link-error.ts';

export interface RateOptions {
  perMinute: number;
  /** A proxy in front appends the client's address to X-Forwarded-For. */
  trustProxy: boolean;
}

const WINDOW_MS = 60_000;

/** Counts in fixed windows, so memory is bounded by one minute's clients. */
export function rateLimit({ perMinute, trustProxy }: RateOptions): MiddlewareHandler {
  const counts = new Map<string, number>();
  let windowEnd = 0;
  return async (c, next) => {
    const now = Date.now();
    if (now >= windowEnd) {
      counts.clear();
      windowEnd = now + WINDOW_MS;
    }
    const client = clientAddress(c, trustProxy);
    const count = (counts.get(client) ?? 0) + 1;
    counts.set(client, count);
    if (count > perMinute) {
      c.header('Retry-After', String(Math.ceil((windowEnd - now) / 1000)));
      throw new LinkError('rate-limited');
    }
    await next();
  };
}

function clientAddress(c: Context, trustProxy: boolean): string {
  // Only the last entry is the proxy's own; a client can write any before it.
  const forwarded = trustProxy ? c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() : undefined;
  return forwarded ?? getConnInfo(c).remote.address ?? '';
}

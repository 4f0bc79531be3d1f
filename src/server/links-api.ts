import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LinkError } from '../share/link-error.ts';
import { BLOB_TYPE } from '../share/protocol.ts';
import type { LinkStore } from './link-store.ts';
import { rateLimit, type RateOptions } from './rate-limit.ts';

export function linksApi(store: LinkStore, rate: RateOptions): Hono {
  const { maxBytes, maxDays } = store.limits;
  const sizeLimit = bodyLimit({
    maxSize: maxBytes,
    onError() {
      throw new LinkError('too-large');
    },
  });
  return new Hono()
    .get('/', (c) => c.json({ maxBytes, maxDays }))
    .post('/', rateLimit(rate), sizeLimit, async (c) => {
      // A page on another origin can't send this type without a preflight, which is never granted.
      if (c.req.header('Content-Type') !== BLOB_TYPE) return c.json({ error: `Send ${BLOB_TYPE}.` }, 415);
      const days = Number(c.req.query('days') ?? maxDays);
      const blob = new Uint8Array(await c.req.arrayBuffer());
      if (!(days > 0) || blob.length === 0)
        return c.json({ error: 'Send a body, and a positive number of days.' }, 400);
      return c.json(await store.create(blob, days), 201);
    })
    .get('/:id', async (c) => {
      const headers = { 'Content-Type': BLOB_TYPE, 'Content-Disposition': 'attachment' };
      return c.body(await store.read(c.req.param('id')), 200, headers);
    })
    .delete('/:id', async (c) => {
      await store.delete(c.req.param('id'), c.req.header('Authorization')?.replace(/^Bearer /, '') ?? '');
      return c.body(null, 204);
    });
}

import { S3Client } from '@bradenmacdonald/s3-lite-client';
import { InputError } from '../model/input.ts';
import { errorCode, type BlobStore } from './blob-store.ts';

/** `s3://bucket/prefix`. Credentials come from the environment's `AWS_` variables and nowhere else. */
export function openS3Store(location: string, env: NodeJS.ProcessEnv): BlobStore {
  const { hostname: bucket, pathname } = new URL(location);
  const prefix = pathname.replace(/\/*$/, '/').slice(1);
  const { AWS_ACCESS_KEY_ID: accessKey, AWS_SECRET_ACCESS_KEY: secretKey, AWS_SESSION_TOKEN: sessionToken } = env;
  if (!accessKey || !secretKey) throw new InputError('An S3 store needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.');
  const region = env.AWS_REGION ?? env.AWS_DEFAULT_REGION ?? 'us-east-1';
  const endPoint = env.AWS_ENDPOINT_URL_S3 ?? env.AWS_ENDPOINT_URL ?? `https://s3.${region}.amazonaws.com`;
  const client = new S3Client({ endPoint, region, bucket, accessKey, secretKey, sessionToken });
  return {
    location,
    async put(id, blob) {
      await client.putObject(prefix + id, blob);
    },
    async get(id) {
      try {
        const response = await client.getObject(prefix + id);
        return new Uint8Array(await response.arrayBuffer());
      } catch (error) {
        if (errorCode(error) === 'NoSuchKey') return undefined;
        throw error;
      }
    },
    delete: (id) => client.deleteObject(prefix + id),
    async *list() {
      for await (const { key, size } of client.listObjects({ prefix })) yield { id: key.slice(prefix.length), size };
    },
    async check() {
      await client.listObjects({ prefix, maxResults: 1 }).next();
    },
  };
}

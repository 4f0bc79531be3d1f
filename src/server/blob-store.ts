export type Bytes = Uint8Array<ArrayBuffer>;

/** Where short links are kept. It sees ids and ciphertext, nothing else. */
export interface BlobStore {
  /** For people to read. */
  location: string;
  /** All or nothing, and durable once it resolves. */
  put(id: string, blob: Bytes): Promise<void>;
  get(id: string): Promise<Bytes | undefined>;
  /** Deleting what isn't there succeeds. */
  delete(id: string): Promise<void>;
  /** May include names that aren't ours. */
  list(): AsyncIterable<{ id: string; size: number }>;
  /** Rejects if the store can't be reached. */
  check(): Promise<void>;
}

export function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

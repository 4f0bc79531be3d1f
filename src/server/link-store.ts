import { LinkError } from '../share/link-error.ts';
import type { Receipt, StoreLimits } from '../share/protocol.ts';
import { errorCode, type BlobStore, type Bytes } from './blob-store.ts';
import { hasExpired, isDeleteToken, isLinkId, issueId } from './link-id.ts';

export interface LinkLimits extends StoreLimits {
  maxTotalBytes: number;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** A tiny link still takes a block of disk. */
const SMALLEST_CHARGE = 4096;

const DISK_FULL = new Set<unknown>(['ENOSPC', 'EDQUOT', 'EFBIG']);

/** Expiry, ownership and the space limit, on top of any blob store. */
export class LinkStore {
  readonly blobs: BlobStore;
  readonly limits: LinkLimits;
  private readonly charges = new Map<string, number>();
  private readonly writing = new Set<string>();
  private used = 0;

  constructor(blobs: BlobStore, limits: LinkLimits) {
    this.blobs = blobs;
    this.limits = limits;
  }

  async create(blob: Bytes, days: number): Promise<Receipt> {
    const receipt = issueId(Date.now() + Math.min(days, this.limits.maxDays) * DAY_MS);
    // Charged before the write, so that uploads at the same moment can't all take the last of the space.
    this.charge(receipt.id, blob.length);
    this.writing.add(receipt.id);
    try {
      if (this.used > this.limits.maxTotalBytes) throw new LinkError('store-full');
      await this.blobs.put(receipt.id, blob);
      return receipt;
    } catch (error) {
      this.release(receipt.id);
      throw DISK_FULL.has(errorCode(error)) ? new LinkError('store-full') : error;
    } finally {
      this.writing.delete(receipt.id);
    }
  }

  async read(id: string): Promise<Bytes> {
    if (!isLinkId(id)) throw new LinkError('not-found');
    if (hasExpired(id)) throw new LinkError('expired');
    const blob = await this.blobs.get(id);
    if (!blob) throw new LinkError('not-found');
    return blob;
  }

  async delete(id: string, token: string): Promise<void> {
    if (!isLinkId(id)) throw new LinkError('not-found');
    if (!isDeleteToken(id, token)) throw new LinkError('not-yours');
    await this.blobs.delete(id);
    this.release(id);
  }

  /** Deletes what has expired, and learns what other replicas have added and deleted. */
  async sweep(): Promise<void> {
    const gone = new Set([...this.charges.keys()].filter((id) => !this.writing.has(id)));
    for await (const { id, size } of this.blobs.list()) {
      if (!isLinkId(id)) continue;
      if (hasExpired(id)) {
        await this.blobs.delete(id);
      } else {
        gone.delete(id);
        this.charge(id, size);
      }
    }
    for (const id of gone) this.release(id);
  }

  private charge(id: string, size: number): void {
    const charge = Math.max(size, SMALLEST_CHARGE);
    this.release(id);
    this.charges.set(id, charge);
    this.used += charge;
  }

  private release(id: string): void {
    this.used -= this.charges.get(id) ?? 0;
    this.charges.delete(id);
  }
}

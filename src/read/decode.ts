import { InputError, LIMITS, type InputFile } from '../model/input.ts';
import { tooLarge } from './refusals.ts';

const GZIP = [0x1f, 0x8b];
const UTF8_BOM = [0xef, 0xbb, 0xbf];
const UTF16_BOMS = { 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

/** The input's bytes, unpacked, and in UTF-8 with no BOM if they are text. */
export async function decode(content: InputFile['content']): Promise<Uint8Array> {
  if (content.length > LIMITS.bytes) throw tooLarge();
  let bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  if (startsWith(bytes, GZIP)) bytes = await gunzip(bytes);
  for (const [encoding, bom] of Object.entries(UTF16_BOMS)) {
    if (startsWith(bytes, bom)) return new TextEncoder().encode(new TextDecoder(encoding).decode(bytes));
  }
  // A plain view, also of a Node Buffer: they are quicker to slice, and the scanner then sees one kind of array.
  const skipped = startsWith(bytes, UTF8_BOM) ? UTF8_BOM.length : 0;
  return new Uint8Array(bytes.buffer, bytes.byteOffset + skipped, bytes.length - skipped);
}

export function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

async function gunzip(packed: Uint8Array): Promise<Uint8Array> {
  // Its last four bytes give its size. Keeping what will be refused takes most of the time that it takes to find out.
  const isDoomed = packed.subarray(-4).reduceRight((sum, byte) => sum * 256 + byte, 0) > LIMITS.bytes;
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LIMITS.bytes) throw tooLarge();
      if (!isDoomed) output.enqueue(chunk);
    },
    flush(output) {
      if (isDoomed) output.error();
    },
  });
  const stream = new Blob([packed.slice()]).stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
  try {
    return await new Response(stream).bytes();
  } catch {
    throw size > LIMITS.bytes
      ? tooLarge()
      : new InputError(
          'This gzip file is damaged, incomplete, or several joined into one. Copy it again, or unpack it.',
        );
  }
}

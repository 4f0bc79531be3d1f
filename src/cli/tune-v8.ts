import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // Patterns are many, and each would be compiled twice: for an interpreter, and then for the processor.
  '--no-regexp-tier-up',
  // The top compiler would still be at work when the run ends, on the core that the collector needs.
  '--no-turbofan',
  // Most of what is parsed is kept, so early and concurrent collections free little.
  '--semi-space-growth-factor=16',
  '--no-incremental-marking',
  // Each decision to allocate as old throws compiled code away.
  '--no-allocation-site-pretenuring',
];

/** A small run is over before most compiled code could repay its making. */
const SMALL = { bytes: 2 ** 21, flag: '--invocation-count-for-maglev=3000' };

/** Suits V8 to one short run. Only on the release that it was measured on: another may not know the flags. */
export function tuneV8(inputBytes: number): void {
  if (!process.versions.node.startsWith('26.')) return;
  setFlagsFromString([...FLAGS, ...(inputBytes < SMALL.bytes ? [SMALL.flag] : [])].join(' '));
}

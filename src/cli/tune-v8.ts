/** Below this a run is over before the optimising compiler matters. */
const LARGE_INPUT_BYTES = 2_000_000;

/**
 * Node 20's only optimising compiler spends longer on inlining the engine than the run lasts, so that most of it stays
 * unoptimised. Its young generation also starts too small for a parse of which everything survives.
 */
export async function tuneV8(inputBytes: number): Promise<void> {
  if (inputBytes < LARGE_INPUT_BYTES || !process.versions.node.startsWith('20.')) return;
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--no-turbo-inlining --semi-space-growth-factor=16');
}

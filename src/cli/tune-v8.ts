/** Below this a run is over before the optimising compiler matters. */
const LARGE_INPUT_BYTES = 2_000_000;

const FLAGS = [
  // With full inlining and these passes, optimising the engine takes longer than the run.
  '--max-inlined-bytecode-size=27',
  '--max-inlined-bytecode-size-cumulative=0',
  '--no-turbo-inline-array-builtins',
  '--no-turbo-loop-peeling',
  '--no-turbo-escape',
  '--no-turbo-load-elimination',
  // All that is parsed survives, and would be copied at each step of the young generation's growth.
  '--semi-space-growth-factor=16',
];

/** Only for Node 20: later releases have a quicker compiler for short runs, and other flags. */
export async function tuneV8(inputBytes: number): Promise<void> {
  if (inputBytes < LARGE_INPUT_BYTES || !process.versions.node.startsWith('20.')) return;
  (await import('node:v8')).setFlagsFromString(FLAGS.join(' '));
}

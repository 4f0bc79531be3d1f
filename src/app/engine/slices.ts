const SLICE_MS = 8;

/** Visits the items in turn, and lets the page's requests through in between, resting for `restMs()`. */
export async function inSlices<T>(items: readonly T[], visit: (item: T) => void, restMs = () => 0): Promise<void> {
  let sliceStart = performance.now();
  for (const item of items) {
    visit(item);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve, restMs()));
    sliceStart = performance.now();
  }
}

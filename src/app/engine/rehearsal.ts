import { analyze } from '../../analyze.ts';
import type { KnowledgeIndex } from '../../knowledge/load.ts';

const ROUNDS = 30;
/** No provider's knowledge is fetched until an input uses it. */
const NOTHING: KnowledgeIndex = { facts: [], fixes: [], issues: [] };

/** Half of a first analysis goes on compiling the engine. Analysing a sample while the page is idle gets that done. */
export async function rehearse(appUrl: string, signal: AbortSignal): Promise<void> {
  const response = await fetch(new URL('samples/mixed-plan.json', appUrl), { signal });
  const files = [{ name: 'sample', content: new Uint8Array(await response.arrayBuffer()) }];
  for (let round = 0; round < ROUNDS && !signal.aborted; round++) {
    await analyze(files, { knowledge: async () => NOTHING, ordered: true });
    await new Promise((resolve) => setTimeout(resolve));
  }
}

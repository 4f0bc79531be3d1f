import type { KnowledgeSource } from '../../knowledge/load.ts';
import { cached } from '../../model/collections.ts';

const loaded = new Map<string, Promise<unknown>>();

/** A worker fetches each file once, unless that fails. */
export function knowledgeAt(appUrl: string): KnowledgeSource {
  return (file) =>
    cached(loaded, file, () =>
      fetchKnowledge(file, appUrl).catch((error: unknown) => {
        loaded.delete(file);
        throw error;
      }),
    );
}

async function fetchKnowledge(file: string, appUrl: string): Promise<unknown> {
  const response = await fetch(new URL(`knowledge/${file}`, appUrl));
  if (!response.ok) throw new Error(`knowledge/${file} didn't load: the server answered ${response.status}.`);
  return response.json();
}

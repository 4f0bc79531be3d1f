import type { KnowledgeSource } from '../../knowledge/load.ts';

export function knowledgeAt(appUrl: string): KnowledgeSource {
  return async (file): Promise<unknown> => {
    const response = await fetch(new URL(`knowledge/${file}`, appUrl));
    if (!response.ok) throw new Error(`knowledge/${file} didn't load: the server answered ${response.status}.`);
    return response.json();
  };
}

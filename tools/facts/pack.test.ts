import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readFacts } from '../../src/knowledge/facts.ts';
import { packFacts } from './pack.ts';

it.each(['kubernetes', 'azuread'])('packs what was read from the %s pack into the same text', (provider) => {
  const text = readFileSync(`public/knowledge/facts/${provider}.json`, 'utf8');
  const pack = JSON.parse(text);
  const facts = readFacts(pack);
  // A pack's reader hands out one map for children that recur; the generator has a copy in each place.
  const copy = (holder) => ({
    ...holder,
    attributes: holder.attributes && new Map([...holder.attributes].map(([name, inner]) => [name, copy(inner)])),
  });
  const types = new Map(facts.typeNames().map((name) => [name, copy(facts.type(name))]));
  expect(packFacts({ version: facts.version, types, sensitiveData: new Map(Object.entries(pack.sensitiveData)) })).toBe(
    text,
  );
});

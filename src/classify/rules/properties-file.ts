import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';

export const propertiesFile: Rule = {
  id: 'properties-file',
  title: 'Same properties, another layout',
  class: 'cosmetic',
  why: 'Kafka reads the text as keys and values. Their order, comments and the space around `=` mean nothing to it.',
  where: 'MSK server properties, where no key is set twice.',
  remedy: 'Write the properties as the state has them.',
  types: /^aws_msk_configuration$/,
  at: (place) => isAttribute(place, /^server_properties$/),
  spelling(text) {
    if (text.includes('\\')) return undefined;
    const lines = text.split(/\r?\n/).filter((line) => !/^\s*(#|$)/.test(line));
    const settings = lines.map((line) => line.replace(/^\s*([\w.-]+)\s*=\s*/, '$1='));
    const keys = new Set(settings.flatMap((setting) => /^[\w.-]+=/.exec(setting) ?? []));
    return keys.size === settings.length ? settings.sort().join('\n') : undefined;
  },
};
